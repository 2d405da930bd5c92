import { blackDays } from './black-days/ruleset.ts';
import type { Cliche } from './character/character.ts';
import { startFight } from './combat/resolve.ts';
import type { SideSetup } from './combat/setup.ts';
import type { Pool } from './dice/pool.ts';
import { equivalence } from './equivalence/ruleset.ts';
import { parsePool } from './notation/pool.ts';
import { duelOf } from './odds/duel.ts';
import { finish } from './odds/job.ts';
import { settledProspects } from './odds/prospects.ts';
import { solveDuel } from './odds/solve-duel.ts';

export interface FightOdds {
  win: number;
  lose: number;
  draw: number;
  /** The average length. */
  exchanges: number;
  /** By a number of dice: the chance of winning with that many left, and of losing to a foe who has that many. */
  diceLeft: { win: number[]; lose: number[] };
}

const alone = (cliche: Cliche): SideSetup => ({ entrants: [{ sheet: { name: null, cliches: [cliche] } }] });

/** The exact odds of a fight to the finish, for `a`. Demi dice fight by the Equivalence rules. */
export function fightOdds(a: string | Pool, b: string | Pool, { inappropriate = false } = {}): FightOdds {
  const [own, other] = [parsePool(a), parsePool(b)];
  const rules = own.reading && other.reading ? equivalence : blackDays;
  const { state } = startFight({ sides: [alone({ ...own, inappropriate }), alone(other)] }, rules);
  const { wins, draw, exchanges, diceLeft } = state.outcome
    ? settledProspects(state)
    : finish(solveDuel({ ...duelOf(state, rules), readings: [own.reading, other.reading] }));
  return {
    win: wins[0]!,
    lose: wins[1]!,
    draw,
    exchanges,
    diceLeft: { win: diceLeft[0]!, lose: diceLeft[1]! },
  };
}
