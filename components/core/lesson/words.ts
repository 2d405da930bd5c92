import type { Pool } from '../dice/pool.ts';
import { numeral } from '../numeral.ts';

/** `1 week`, `2 weeks`, `1,000 feet`. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${numeral(amount)} ${amount === 1 ? one : many}`;
}

/** `1 die`, `4 dice`. */
export function diceCount(amount: number): string {
  return count(amount, 'die', 'dice');
}

/** `4d6`, `4 demi dice`, `the emergency die`. */
export function poolName({ dice, sides, reading }: Pool): string {
  if (reading === 'emergency') return 'the emergency die';
  return reading ? count(dice, 'demi die', 'demi dice') : `${dice}d${sides}`;
}

/** `5.40%`. Only what is impossible or certain reads as 0% or 100%. */
export function percent(chance: number, digits = 2): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  const least = 10 ** -digits;
  if (chance * 100 < least / 2) return `under ${least.toFixed(digits)}%`;
  if (chance * 100 >= 100 - least / 2) return `over ${(100 - least).toFixed(digits)}%`;
  return `${(chance * 100).toFixed(digits)}%`;
}

/** `a, b and c`. */
export function list(items: readonly (string | number)[]): string {
  return new Intl.ListFormat('en-GB').format(items.map(String));
}
