import type { Ruleset } from '../combat/ruleset.ts';
import type { FightState } from '../combat/state.ts';
import { BeyondExact, COST, Meter } from './budget.ts';
import type { Condition } from './conditions.ts';
import { duelOf } from './duel.ts';
import { type Duellist, duellistsOf, workOf } from './duellists.ts';
import type { Job } from './job.ts';
import { chanceOfBlow } from './solve-duel.ts';
import type { Tactics } from './tactics.ts';

export interface PumpAdvice {
  /** By the size of the pump, from none: the dice rolled, and the chance of then winning the whole fight. */
  pumps: { dice: number; win: number }[];
  /** The smallest pump that does as well as any. */
  best: number;
}

/** Closer than this is a difference in rounding. */
const ROUNDING = 1e-12;

/** The chance of winning from each pair of conditions, for one who always pumps as well as can be done. */
class BestPlay {
  readonly #own: Duellist;
  readonly #other: Duellist;
  readonly #width: number;
  readonly #wins: Float64Array;

  constructor(own: Duellist, other: Duellist) {
    this.#own = own;
    this.#other = other;
    this.#width = other.conditions.length;
    this.#wins = new Float64Array(own.conditions.length * this.#width);
  }

  /** Every pair that this one can lead to must have been settled first. */
  settle(own: Condition, other: Condition): void {
    let best = own.fighter && !other.fighter ? 1 : 0;
    for (let pump = 0; other.fighter && pump < own.pumps.length; pump++) {
      const { afterBlow, decisive, afterTie } = this.#weigh(own, other, pump);
      // With no pump a tie changes nothing, so the same choice is made until a blow lands.
      best = Math.max(best, pump ? afterBlow + (1 - decisive) * afterTie : decisive && afterBlow / decisive);
    }
    this.#wins[own.index * this.#width + other.index] = best;
  }

  /** For one exchange with this pump, and best play from then on. */
  winWith(own: Condition, other: Condition, pump: number): number {
    const { afterBlow, decisive, afterTie } = this.#weigh(own, other, pump);
    return Math.min(1, afterBlow + Math.max(0, 1 - decisive) * afterTie);
  }

  #weigh(
    own: Condition,
    other: Condition,
    pump: number,
  ): Record<'afterBlow' | 'decisive' | 'afterTie', number> {
    const [wins, width] = [this.#wins, this.#width];
    const { dice, paid } = own.pumps[pump]!;
    const { dice: against } = other.pumps[0]!;
    // No dice against no dice is a stand-off, which ends the fight.
    if (dice + against === 0) return { afterBlow: 0, decisive: 1, afterTie: 0 };
    const [taken, dealt] = [this.#own.taken, this.#other.taken];
    const takenRow = taken.row(against, dice);
    const dealtRow = dealt.row(dice, against);
    let afterBlow = 0;
    for (let harm = 0; harm < other.hurts.length; harm++) {
      const blow = dealt.chances[dealtRow + harm]!;
      if (!blow) continue;
      for (const { to, chance } of other.hurts[harm]!)
        afterBlow += blow * chance * wins[paid.index * width + to.index]!;
    }
    for (let harm = 0; harm < own.hurts.length; harm++) {
      const blow = taken.chances[takenRow + harm]!;
      if (!blow) continue;
      for (const { to, chance } of own.hurts[harm]!) {
        // The pump is paid after the blow, and whoever cannot pay it is out.
        const left = to.pumps[pump]?.paid;
        if (left) afterBlow += blow * chance * wins[left.index * width + other.index]!;
      }
    }
    const decisive = chanceOfBlow(taken, takenRow) + chanceOfBlow(dealt, dealtRow);
    return { afterBlow, decisive, afterTie: wins[paid.index * width + other.index]! };
  }
}

/**
 * What each legal pump in the next exchange is worth to one fighter in a duel. It assumes that they go on to pump
 * as well as can be done, attacking or defending, and that their opponent never pumps. A draw is not a win.
 * Throws `BeyondExact` for any other kind of fight.
 */
export function* pumpAdvice(
  state: FightState,
  rules: Ruleset,
  who: number,
  tactics?: Tactics,
): Job<PumpAdvice> {
  const duel = duelOf(state, rules, tactics);
  const side = duel.stances.findIndex((stance) => stance.who === who);
  if (side < 0) throw new BeyondExact('That combatant is not in this duel.');
  if (duel.exchange.contest !== 'blows') throw new BeyondExact('One roll settles this fight.');
  const meter = new Meter();
  const duellists = yield* duellistsOf(duel, meter, side);
  const [own, other] = [duellists[side]!, duellists[1 - side]!];
  meter.spend(own.conditions.length * other.conditions.length * COST.storedNumber);
  const play = new BestPlay(own, other);
  const otherWork = other.conditions.map(workOf);
  for (const condition of own.conditions.toReversed()) {
    const ownWork = workOf(condition);
    for (let index = other.conditions.length; index--;) {
      play.settle(condition, other.conditions[index]!);
      meter.spend(condition.pumps.length * (ownWork + otherWork[index]!));
      if (meter.pauseIsDue()) yield;
    }
  }
  const [now, otherNow] = [own.conditions[0]!, other.conditions[0]!];
  const pumps = now.pumps.map(({ dice }, pump) => ({ dice, win: play.winWith(now, otherNow, pump) }));
  const top = Math.max(...pumps.map(({ win }) => win));
  return { pumps, best: pumps.findIndex(({ win }) => win >= top * (1 - ROUNDING)) };
}
