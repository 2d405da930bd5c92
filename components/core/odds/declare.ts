import type { Action } from '../combat/action.ts';
import type { Exchange } from '../combat/exchange.ts';
import { applyMove } from '../combat/moves.ts';
import { draftOf, Play } from '../combat/play.ts';
import type { Ruleset } from '../combat/ruleset.ts';
import type { FightState } from '../combat/state.ts';
import { scriptedDice } from '../dice/scripted.ts';

export interface Declared {
  /** A draft, as it stands just before the dice are thrown. */
  state: FightState;
  exchange: Exchange;
}

/** Plays an action's first stage only, to see the exchange that it opens, if any. An illegal action throws. */
export function declare(state: FightState, action: Action, rules: Ruleset): Declared | null {
  if (state.waiting) return null;
  const play = new Play(draftOf(state), rules, scriptedDice([]));
  applyMove(play, action);
  const task = play.agenda.at(-1);
  return task?.stage === 'roll' ? { state: play.state, exchange: task.exchange } : null;
}
