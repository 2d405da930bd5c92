import { COST, Meter } from './budget.ts';
import type { Condition } from './conditions.ts';
import type { Duel } from './duel.ts';
import { duellistsOf, workOf } from './duellists.ts';
import type { Job } from './job.ts';
import { oddsOfExchange } from './next-roll.ts';
import { Endings, type Prospects } from './prospects.ts';
import type { Strikes } from './strikes.ts';

/** The chance that any blow in a row lands. */
export function chanceOfBlow({ chances, harms }: Strikes, row: number): number {
  let chance = 0;
  for (let harm = 0; harm < harms.length; harm++) chance += chances[row + harm]!;
  return chance;
}

/** Passes on the chance of each blow to the pair of conditions that it leads to, at `start + stride × index`. */
function spread(
  reached: Float64Array,
  start: number,
  stride: number,
  visits: number,
  { hurts }: Condition,
  { chances }: Strikes,
  row: number,
): void {
  for (let harm = 0; harm < hurts.length; harm++) {
    const blows = visits * chances[row + harm]!;
    if (blows)
      for (const { to, chance } of hurts[harm]!) reached[start + stride * to.index]! += blows * chance;
  }
}

/** One roll, with ties rerolled, puts the loser out. */
function solveSingleAction(duel: Duel): Prospects {
  const { win, tie, lose, attacker, defender } = oddsOfExchange(duel, duel.rules);
  const [first, second] = [duel.state.fighters[attacker.who]!, duel.state.fighters[defender.who]!];
  const endings = new Endings(duel.state);
  endings.add(first.side, [first], win);
  endings.add(second.side, [second], lose);
  endings.add(null, [first, second], tie);
  endings.exchanges = 1;
  return endings.prospects();
}

/** Exact: it follows the chance of reaching each pair of conditions, from the present one down to every ending. */
export function* solveDuel(duel: Duel): Job<Prospects> {
  if (duel.exchange.contest === 'single-action') return solveSingleAction(duel);
  const meter = new Meter();
  const [first, second] = yield* duellistsOf(duel, meter);
  const width = second.conditions.length;
  meter.spend(first.conditions.length * width * COST.storedNumber);
  const reached = new Float64Array(first.conditions.length * width);
  reached[0] = 1;
  const endings = new Endings(duel.state);
  const otherWork = second.conditions.map(workOf);

  function visit(own: Condition, other: Condition, chance: number): void {
    if (!own.fighter || !other.fighter) {
      const winner = (own.fighter ?? other.fighter)!;
      return endings.add(winner.side, [winner], chance);
    }
    const { dice } = own.pumps[0]!;
    const { dice: against } = other.pumps[0]!;
    const taken = first.taken.row(against, dice);
    const dealt = second.taken.row(dice, against);
    const decisive = chanceOfBlow(first.taken, taken) + chanceOfBlow(second.taken, dealt);
    // Ties and blocked blows only repeat the exchange.
    const visits = chance / decisive;
    if (visits === Infinity) {
      endings.exchanges += chance;
      return endings.add(null, [own.fighter, other.fighter], chance);
    }
    endings.exchanges += visits;
    spread(reached, other.index, width, visits, own, first.taken, taken);
    spread(reached, own.index * width, 1, visits, other, second.taken, dealt);
  }

  for (const own of first.conditions) {
    const ownWork = workOf(own);
    for (let index = 0; index < width; index++) {
      const chance = reached[own.index * width + index]!;
      if (chance === 0) continue;
      visit(own, second.conditions[index]!, chance);
      meter.spend(ownWork + otherWork[index]!);
      if (meter.pauseIsDue()) yield;
    }
  }
  return endings.prospects();
}
