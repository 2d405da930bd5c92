import type { Meter } from './budget.ts';
import { type Condition, Conditions } from './conditions.ts';
import type { Duel } from './duel.ts';
import type { Job } from './job.ts';
import { Strikes } from './strikes.ts';
import { TotalsByDice } from './totals.ts';

/** All that the solver knows of one fighter in a duel. */
export interface Duellist {
  conditions: Condition[];
  /** The blows that it takes. They are in the order of each condition's `hurts`. */
  taken: Strikes;
}

export type Duellists = [Duellist, Duellist];

/** What it costs to follow every blow from one condition. */
export const workOf = ({ hurts }: Condition): number =>
  hurts.reduce((sum, { length }) => sum + 4 * length, 20);

/** Puts every question to the rules, and refuses the duel if solving it would then take too long. */
export function* duellistsOf(duel: Duel, meter: Meter, pumper?: number): Job<Duellists> {
  const both = [0, 1];
  const explorers = both.map((side) => new Conditions(duel, side, side === pumper, meter));
  const most = explorers.map((explorer) => explorer.largestPool());
  const totals = most.map((die) => new TotalsByDice(die, meter));
  const duellists: Duellist[] = [];
  let rowsWork = 0;
  for (const side of both) {
    const taken = new Strikes(totals[1 - side]!, totals[side]!, meter);
    yield* taken.survey(duel, 1 - side, most[1 - side]!, most[side]!);
    meter.expect((rowsWork += most[0]!.dice * most[1]!.dice * taken.rowWork));
    duellists.push({ conditions: yield* explorers[side]!.explore(taken.harms), taken });
  }
  const pairWork = ({ conditions }: Duellist, side: number): number => {
    const others = duellists[1 - side]!.conditions.reduce((sum, { pumps }) => sum + pumps.length, 0);
    return (
      conditions.reduce((sum, condition) => sum + condition.pumps.length * workOf(condition), 0) * others
    );
  };
  meter.expect(rowsWork + pairWork(duellists[0]!, 0) + pairWork(duellists[1]!, 1));
  return duellists as Duellists;
}
