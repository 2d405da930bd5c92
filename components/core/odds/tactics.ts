import type { Action } from '../combat/action.ts';

/** Odds assume the plain play that one press of the tracker makes, with these changes. */
export interface Tactics {
  /** Whoever is out of reach stays put, and does not close in. */
  holdGround?: boolean;
}

export function withTactics(suggested: Action, { holdGround }: Tactics): Action {
  return holdGround && suggested.type === 'move' ? { type: 'pass', who: suggested.who } : suggested;
}
