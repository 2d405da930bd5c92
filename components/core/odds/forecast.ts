import type { Ruleset } from '../combat/ruleset.ts';
import type { FightState } from '../combat/state.ts';
import { BeyondExact } from './budget.ts';
import { duelOf } from './duel.ts';
import type { Job } from './job.ts';
import { Endings } from './prospects.ts';
import { type Estimate, type Sampling, simulate } from './simulate.ts';
import { solveDuel } from './solve-duel.ts';
import type { Tactics } from './tactics.ts';

/** It is exact when no fights were played, and then its margin is zero. */
export type Forecast = Estimate;

const EXACT = { fights: 0, margin: 0, progress: 1 };

/** How any fight is likely to end from here: exactly if that can be done, and otherwise by simulation. */
export function* forecast(
  state: FightState,
  rules: Ruleset,
  settings: Sampling & Tactics = {},
): Job<Forecast, Forecast> {
  if (state.outcome) {
    const endings = new Endings(state);
    endings.add(state.outcome.winner, state.fighters, 1);
    return { ...endings.prospects(), ...EXACT };
  }
  try {
    return { ...(yield* solveDuel(duelOf(state, rules, settings))), ...EXACT };
  } catch (thrown) {
    if (!(thrown instanceof BeyondExact)) throw thrown;
  }
  return yield* simulate(state, rules, settings);
}
