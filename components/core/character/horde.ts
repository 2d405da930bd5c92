import { RisusError } from '../error.ts';

// Both rulesets read `40 goblins` with this table, so it stands with the engines.

/** One die at four members, and one more each time the count doubles. */
export function hordeDice(count: number): number {
  if (!Number.isSafeInteger(count) || count < 0) {
    throw new RisusError(
      `A horde needs a whole head count from 0 to 9,007,199,254,740,991, not ${count}. Try 40 goblins.`,
    );
  }
  // Math.log2 rounds up just under large powers of two.
  return Math.max(0, count.toString(2).length - 2);
}

/** Each die lost halves the head count. */
export function headsLeft(count: number, diceLost: number): number {
  return Math.floor(count / 2 ** diceLost);
}
