import { blackDays } from './black-days/ruleset.ts';
import { harmOf } from './combat/harm.ts';
import { startFight } from './combat/resolve.ts';
import { plainStance } from './combat/stance.ts';
import type { Pool } from './dice/pool.ts';
import { equivalence } from './equivalence/ruleset.ts';
import { parsePool } from './notation/pool.ts';
import { checkWork } from './odds/budget.ts';
import { distributionOf } from './odds/distribution.ts';
import { opposedOdds } from './odds/opposed.ts';

/** The exact odds of a fight to the finish, for `a`. */
export function fightOdds(
  a: string | Pool,
  b: string | Pool,
  { inappropriate = false } = {},
): { win: number; lose: number; draw: number } {
  const [own, other] = [parsePool(a), parsePool(b)];
  checkWork(10 * own.dice * other.dice * (own.dice * own.sides + other.dice * other.sides), 'This fight');
  const rules = own.reading && other.reading ? equivalence : blackDays;
  const sides = [{ ...own, inappropriate }, other].map((cliche) => ({
    entrants: [{ sheet: { name: null, cliches: [cliche] } }],
  }));
  const { state } = startFight({ sides }, rules);
  const [first, second] = state.fighters.map((fighter) => plainStance(fighter, 'attack'));
  const dealt = harmOf(state, rules, { winner: first!, loser: second!, high: 1, low: 0 }).dice;
  const taken = harmOf(state, rules, { winner: second!, loser: first!, high: 1, low: 0 }).dice;
  const [ours, theirs] = [own, other].map((pool) =>
    Array.from({ length: pool.dice + 1 }, (_, dice) => distributionOf({ ...pool, dice })),
  );
  const wins = ours!.map(() => theirs!.map((): number => 0));
  for (let left = 1; left <= own.dice; left++) {
    wins[left]![0] = 1;
    for (let right = 1; right <= other.dice; right++) {
      const { win, lose } = opposedOdds(ours![left]!, theirs![right]!);
      wins[left]![right] =
        (win * wins[left]![Math.max(0, right - dealt)]! + lose * wins[Math.max(0, left - taken)]![right]!) /
        (win + lose);
    }
  }
  const win = wins[own.dice]![other.dice]!;
  const draw = own.dice + other.dice ? 0 : 1;
  return { win, lose: 1 - win - draw, draw };
}
