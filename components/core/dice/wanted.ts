import type { Dice, Occasion } from './dice.ts';
import { makePool, type Pool } from './pool.ts';

/** Thrown through the rules when they reach a roll that has not been typed in yet. */
export class Wanted {
  readonly pool: Pool;
  readonly occasion: Occasion | undefined;

  constructor(pool: Pool, occasion: Occasion | undefined) {
    this.pool = pool;
    this.occasion = occasion;
  }
}

export const ask: Dice = (pool, occasion) => {
  throw new Wanted(pool, occasion);
};

export function labelOf({ pool, occasion }: Wanted): string {
  const names = new Set([occasion?.who, occasion?.purpose, occasion?.share && 'helping']);
  return `${[...names].filter(Boolean).join(', ')}: ${makePool(pool)}`;
}
