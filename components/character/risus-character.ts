import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { Character } from '../core/character/character.ts';
import { cryptoDice, type Dice } from '../core/dice/dice.ts';
import { checkPool, type Pool } from '../core/dice/pool.ts';
import { parseCharacter } from '../core/notation/character.ts';
import { makeCharacter } from '../core/notation/make-character.ts';
import { controls } from '../shared/controls.ts';
import { diceStyles } from '../shared/dice-faces.ts';
import { RisusElement } from '../shared/element.ts';
import { emitRoll } from '../shared/events.ts';
import type { Keeper } from '../shared/keeper.ts';
import { theme } from '../shared/theme.ts';
import type { Kit } from './builder/kit.ts';
import { LOOKS } from './looks.ts';
import { type LastRoll, statBlock } from './stat-block.ts';
import { styles } from './styles.ts';

const BLANK = 'New character: Adventurer (4)';

/**
 * A stat block for a character, creature or place. Each cliché rolls, and lost dice can be marked.
 *
 * @tag risus-character
 * @slot - The sheet, as people write it: `Odda: Ferrywoman (4), Fibber (2)`.
 * @fires {RollEvent} risus-roll - On each roll, with `{ faces, total }`.
 * @fires {Event} risus-change - When the reader marks or edits the sheet. Read `sheet` or `text`.
 * @csspart sheet - The stat block.
 * @csspart name - The name.
 * @csspart cliche - One cliché's row.
 * @csspart roll - Each button that rolls.
 * @csspart dice - The faces of the last roll.
 * @csspart total - Its total.
 * @csspart card - The builder's frame.
 * @csspart builder - The builder, when `editable`.
 */
export class RisusCharacter extends RisusElement {
  static override styles = [theme, controls, diceStyles, styles];

  /** Adds a builder under the stat block. With no text, it starts a new character. */
  @property({ type: Boolean }) editable = false;
  /** What the builder checks a Black Days sheet against: `standard`, `heroic`, `high`, `points` or `giant`. */
  @property() tier?: string;
  /** Keeps the reader's marks and edits in their browser, under this name. */
  @property({ attribute: 'storage-key' }) storageKey?: string;
  /** Where rolls come from. Set it to `seededDice(1)` for repeatable ones. */
  dice: Dice = cryptoDice;

  #sheet?: Character;
  #source?: string;
  #last?: LastRoll;
  #kit?: Kit;
  #keeper?: Keeper<string>;

  /** The sheet as it stands, with the reader's marks and edits. */
  get sheet(): Character | undefined {
    return this.#sheet;
  }

  /** The same, as text that the element can read back. */
  get text(): string {
    return this.#sheet ? makeCharacter(this.#sheet) : '';
  }

  protected override sources(): unknown[] {
    return [this.editable, this.storageKey];
  }

  protected override read(typed: string): unknown {
    const text = typed || (this.editable ? BLANK : '');
    // Switching the builder on or off must not wipe what the reader has done.
    const source = `${this.storageKey}\n${text}`;
    if (source !== this.#source) {
      this.#keeper?.stop();
      this.#source = this.#sheet = this.#last = this.#keeper = undefined;
      this.#sheet = parseCharacter(text);
      this.#source = source;
    }
    this.#kit = undefined;
    if (!this.editable && !this.storageKey) return;
    return Promise.all([
      this.editable && this.#loadBuilder(),
      this.storageKey && this.#keep(this.storageKey, text),
    ]);
  }

  async #keep(key: string, source: string): Promise<void> {
    const { keepText } = await import('../shared/keep-text.ts');
    const use = (saved: string): void =>
      void this.attempt(() => {
        this.#sheet = parseCharacter(saved);
        this.#last = undefined;
      });
    this.#keeper ??= keepText(this, key, { source, use });
  }

  async #loadBuilder(): Promise<void> {
    const { loadKit } = await import('./builder/builder.ts');
    this.#kit = await loadKit(this.rulesetId);
  }

  protected override view(): unknown {
    const sheet = this.#sheet!;
    const block = statBlock({
      sheet,
      look: LOOKS[this.rulesetId],
      last: this.#last,
      showsAll: this.editable,
      roll: (key, name, pool) => void this.attempt(() => this.#roll(key, name, pool)),
      mark: (marked, words) => {
        this.#change(marked);
        this.announce(words);
      },
    });
    const notice = this.#keeper?.notice();
    if (!this.#kit) return [notice, block];
    return html`${notice}${block}
      <risus-character-builder
        part="builder"
        exportparts="card"
        class="unprinted"
        .sheet=${sheet}
        .kit=${this.#kit}
        .tier=${this.tier}
        .dice=${this.dice}
        .rulesUrl=${this.rulesUrl}
        @edit=${(event: CustomEvent<Character>) => {
          this.#last = undefined;
          this.#change(event.detail);
        }}
      ></risus-character-builder>`;
  }

  #change(sheet: Character): void {
    this.#sheet = sheet;
    void this.attempt(() => this.#keeper?.save(this.text));
    this.dispatchEvent(new Event('risus-change', { bubbles: true, composed: true }));
  }

  #roll(key: string, name: string, { dice, sides, reading }: Pool): void {
    const pool = checkPool({ dice, sides, reading: reading ?? LOOKS[this.rulesetId].reading });
    const roll = this.dice(pool);
    this.#last = { ...roll, key, name, pool };
    this.announce(dice ? `${name} rolled ${roll.total}` : `${name} has no dice to roll`);
    emitRoll(this, roll);
  }
}
