import * as fc from 'fast-check';
import { startFight, suggestAction } from '../../../components/core/combat/resolve.ts';
import { seededDice } from '../../../components/core/dice/seeded.ts';
import { RisusError } from '../../../components/core/error.ts';
import { loadMenu } from '../../../components/core/menus.ts';
import { parseFight } from '../../../components/core/notation/fight.ts';
import { newRecord, playAction } from '../../../components/core/record/record.ts';
import { loadRuleset } from '../../../components/core/rulesets.ts';
import { randomAction, SETUPS } from '../combat/random-fights.ts';

export const blackDays = await loadRuleset('black-days');

export const fight = (text = 'Viking (4) vs Ogre (3)') => newRecord(startFight(parseFight(text), blackDays));

/** Presses the tracker's one button. */
export function press(record, times = 1, dice = seededDice(1)) {
  for (let count = 0; count < times; count++)
    playAction(record, suggestAction(record.state, blackDays), blackDays, dice);
  return record;
}

export function picker(seed) {
  const dice = seededDice(seed);
  return (items) => items[dice({ dice: 1, sides: items.length }).total - 1];
}

/** Fights of random legal moves, under random options. */
export async function randomRecords(id, numRuns, actions) {
  const [rules, menu] = await Promise.all([loadRuleset(id), loadMenu(id)]);
  const starts = await fc.sample(fc.tuple(SETUPS[id], fc.subarray([...rules.options])), { seed: 7, numRuns });
  return starts.flatMap(([setup, options], seed) => {
    let record;
    try {
      record = newRecord(startFight(JSON.parse(JSON.stringify(setup)), rules, options));
    } catch (error) {
      if (error instanceof RisusError) return [];
      throw error;
    }
    const [dice, pick] = [seededDice(seed), picker(seed)];
    for (let turn = 0; turn < actions; turn++) {
      const action = randomAction(record.state, rules, menu, pick);
      if (action) playAction(record, action, rules, dice);
    }
    return [record];
  });
}

/** Web Storage, with a quota in characters and a count of those written. */
export class MemoryStore {
  items = new Map();
  quota = Infinity;
  written = 0;
  #keys;

  get length() {
    return (this.#keys = [...this.items.keys()]).length;
  }
  key(index) {
    return this.#keys[index];
  }
  getItem(key) {
    return this.items.get(key) ?? null;
  }
  setItem(key, value) {
    const growth = value.length - (this.getItem(key)?.length ?? 0);
    if (growth > 0 && this.quota < Infinity && this.size + growth > this.quota) {
      throw new DOMException('Full', 'QuotaExceededError');
    }
    this.written += value.length;
    this.items.set(key, value);
  }
  removeItem(key) {
    this.items.delete(key);
  }
  get size() {
    return [...this.items.values()].join('').length;
  }
}

const ODD_VALUES = [
  null,
  -1,
  0,
  1,
  2,
  7,
  99,
  1.5,
  1e9,
  1e300,
  '',
  'constructor',
  '__proto__',
  true,
  [],
  [99],
  {},
  undefined,
];

/** A copy of a document with one value changed or dropped. */
export function mutated(json, pick) {
  const document = JSON.parse(json);
  const places = [];
  const walk = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      places.push([holder, key]);
      if (value && typeof value === 'object') walk(value);
    }
  };
  walk(document);
  const [holder, key] = pick(places);
  holder[key] = pick(ODD_VALUES);
  return JSON.parse(JSON.stringify(document));
}
