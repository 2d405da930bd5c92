import { blackDays } from './black-days/ruleset.ts';
import type { Cliche } from './character/character.ts';
import type { SideSetup } from './combat/setup.ts';
import type { Pool } from './dice/pool.ts';
import { equivalence } from './equivalence/ruleset.ts';
import { parsePool } from './notation/pool.ts';
import { type FightOdds, solvePoolFight } from './odds/pool-fight.ts';

// The pools say how their dice are read, and may differ. The sheets only show the rules what a loss costs.
const alone = (name: string, cliche: Cliche): SideSetup => ({
  entrants: [{ sheet: { name, cliches: [{ ...cliche, reading: undefined }] } }],
});

/** The exact odds of a fight to the finish, for `a`. Demi dice fight by the Equivalence rules. */
export function fightOdds(a: string | Pool, b: string | Pool, { inappropriate = false } = {}): FightOdds {
  const own = parsePool(a);
  const other = parsePool(b);
  const sides = [alone('a', { ...own, inappropriate }), alone('b', other)];
  return solvePoolFight(own, other, { sides }, own.reading && other.reading ? equivalence : blackDays);
}
