import { RisusError } from '../error.ts';
import type { Format } from './format.ts';
import { keysOf, type Label, Slot, type Store } from './slot.ts';

/** A save that is not the one in use: its label, or why it cannot be read. */
export type Shelved<T> = { slot: Slot<T> } & (
  { label: Label; fault?: undefined } | { label?: undefined; fault: string }
);

function faultOf(error: unknown): string {
  if (error instanceof RisusError) return error.message;
  throw error;
}

/**
 * The saves under one storage key. One is in use. Whatever would have to be overwritten (a damaged save, another
 * tab's moves, a game from the author's earlier text) stays where it is, and play goes on in the next free slot.
 */
export class Shelf<T> {
  /** What the save in use was started from. */
  source = '';
  readonly #store: Store;
  readonly #prefix: string;
  readonly #format: Format<T>;
  readonly #faults = new Map<string, string>();
  #slot: Slot<T>;
  /** 0 until the slot in use holds something. */
  #revision = 0;

  constructor(store: Store, key: string, format: Format<T>) {
    this.#store = store;
    this.#prefix = `risus:${key.replace(/[%:]/g, encodeURIComponent)}:`;
    this.#format = format;
    this.#slot = this.#freeSlot();
  }

  /** The storage key of the head in use. */
  get key(): string {
    return this.#slot.key;
  }

  /** Takes up the latest readable save that was started from this source, if there is one. */
  open(source: string): T | undefined {
    this.begin(source);
    for (const { slot, label } of this.others()) {
      const value = label?.source === source ? this.take(slot) : undefined;
      if (value !== undefined) return value;
    }
  }

  /** Leaves the save in use as it is. The next `save` makes a new one. */
  begin(source: string): void {
    this.source = source;
    this.#slot = this.#freeSlot();
    this.#revision = 0;
  }

  /** Takes up a save. If it cannot be read, nothing changes, and `others` says why. */
  take(slot: Slot<T>): T | undefined {
    try {
      const { source, revision } = slot.label();
      const value = slot.read();
      [this.#slot, this.source, this.#revision] = [slot, source, revision];
      this.#faults.delete(slot.key);
      return value;
    } catch (error) {
      this.#faults.set(slot.key, faultOf(error));
    }
  }

  /** Returns whether another tab had written first, so that this went into a new slot. Throws if storage is full. */
  save(value: T, now: number): boolean {
    const clashed = this.stale && this.#inspect(this.#slot).label?.source === this.source;
    if (this.#slot.changed) this.begin(this.source);
    const label = {
      source: this.source,
      title: this.#format.describe(value),
      savedAt: now,
      revision: this.#revision + 1,
    };
    this.#slot.write(value, label);
    this.#revision++;
    return clashed;
  }

  /** Whether another tab has written to the slot in use. */
  get stale(): boolean {
    return this.#slot.changed && this.#store.getItem(this.key) !== null;
  }

  /** What another tab has made of this save, unless that was done at the same moment as our own last change. */
  follow(): T | undefined {
    const { label } = this.#inspect(this.#slot);
    return label?.source === this.source && label.revision > this.#revision
      ? this.take(this.#slot)
      : undefined;
  }

  /** Latest first. */
  others(): Shelved<T>[] {
    const slots = [...this.#slotKeys()].filter((key) => key !== this.key || this.stale);
    return slots
      .map((key): Shelved<T> => {
        const slot = new Slot(this.#store, key, this.#format);
        const fault = this.#faults.get(key);
        return fault ? { slot, fault } : this.#inspect(slot);
      })
      .sort((a, b) => (b.label?.savedAt ?? 0) - (a.label?.savedAt ?? 0));
  }

  remove(slot: Slot<T>): void {
    slot.remove();
    this.#faults.delete(slot.key);
  }

  #inspect(slot: Slot<T>): Shelved<T> {
    try {
      return { slot, label: slot.label() };
    } catch (error) {
      return { slot, fault: faultOf(error) };
    }
  }

  #slotKeys(): Set<string> {
    const ours = keysOf(this.#store).filter((key) => key.startsWith(this.#prefix));
    return new Set(ours.map((key) => this.#prefix + key.slice(this.#prefix.length).split(':', 1)[0]));
  }

  #freeSlot(): Slot<T> {
    const taken = this.#slotKeys();
    let number = 1;
    while (taken.has(this.#prefix + number)) number++;
    return new Slot(this.#store, this.#prefix + number, this.#format);
  }
}
