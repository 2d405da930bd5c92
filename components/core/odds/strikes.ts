import type { Harm } from '../combat/exchange.ts';
import { harmOf } from '../combat/harm.ts';
import { highestTotal, type Pool } from '../dice/pool.ts';
import { BeyondExact, COST, type Meter } from './budget.ts';
import { type Distribution, distributionOf, sumOf } from './distribution.ts';
import type { Duel } from './duel.ts';
import type { Job } from './job.ts';
import { blockOf } from './next-roll.ts';
import { chanceFrom, chanceToBeat, type Totals, type TotalsByDice } from './totals.ts';

/** From this winning total up, until the next band, a blow does this harm. */
interface Band {
  from: number;
  harm: number;
}

/** The blows that one duellist can land on the other: every pair of totals, grouped by the harm that it does. */
export class Strikes {
  readonly harms: Harm[] = [];
  /** A row for each pair of pools, with the chance of each of `harms`. `row` finds and fills one. */
  chances = new Float64Array();
  /** Roughly what filling one row costs. */
  rowWork = 0;
  readonly #meter: Meter;
  readonly #own: TotalsByDice;
  readonly #other: TotalsByDice;
  #block: Distribution | null = null;
  /** By the loser's total. Empty if every win does the same harm. */
  readonly #bands: Band[][] = [];
  #width = 0;

  constructor(own: TotalsByDice, other: TotalsByDice, meter: Meter) {
    this.#own = own;
    this.#other = other;
    this.#meter = meter;
  }

  /** Asks the rules about every blow between pools of up to these sizes. */
  *survey({ state, rules, stances }: Duel, striker: number, most: Pool, mostAgainst: Pool): Job<void> {
    const [winner, loser] = [stances[striker]!, stances[1 - striker]!];
    const block = blockOf(state, rules, winner, loser);
    if (!block) return;
    if (block.dice) this.#block = distributionOf(block);
    const highest = highestTotal(most);
    const lows = Math.min(highest, highestTotal(mostAgainst) + 1);
    this.rowWork = lows / 3;

    if (!rules.harmModifiers.some(({ graded, when }) => graded && (!when || when(state)))) {
      this.harms.push(harmOf(state, rules, { winner, loser, high: 1, low: 0 }));
    } else {
      if (block.dice) throw new BeyondExact('Penalty dice are in play, and harm depends on the totals.');
      this.#meter.expect(lows * highest * COST.ruleCall);
      const ids = new Map<string, number>();
      for (let low = 0; low < lows; low++) {
        const bands: Band[] = (this.#bands[low] = []);
        for (let high = low + 1; high <= highest; high++) {
          const harm = harmOf(state, rules, { winner, loser, high, low });
          const key = Object.values(harm).join();
          if (!ids.has(key)) ids.set(key, this.harms.push(harm) - 1);
          if (ids.get(key) !== bands.at(-1)?.harm) bands.push({ from: high, harm: ids.get(key)! });
          this.#meter.spend(COST.ruleCall);
          if (this.#meter.pauseIsDue()) yield;
        }
        this.rowWork += 4 * bands.length;
      }
    }
    this.#width = mostAgainst.dice + 1;
    const size = (most.dice + 1) * this.#width * this.harms.length;
    this.#meter.spend(size * COST.storedNumber);
    this.chances = new Float64Array(size).fill(-1);
  }

  /** Where in `chances` the row for these two pools starts. */
  row(dice: number, diceAgainst: number): number {
    const start = (dice * this.#width + diceAgainst) * this.harms.length;
    if (this.harms.length && this.chances[start]! < 0) {
      this.#meter.spend(this.rowWork);
      const [highs, lows] = [this.#own.of(dice), this.#other.of(diceAgainst)];
      if (this.#bands.length) this.#fillByBand(start, highs, lows);
      else this.chances[start] = chanceToBeat(highs, this.#block ? sumOf(lows, this.#block) : lows);
    }
    return start;
  }

  #fillByBand(start: number, highs: Totals, { min, probabilities }: Totals): void {
    this.chances.fill(0, start, start + this.harms.length);
    this.#bands.slice(min, min + probabilities.length).forEach((bands, at) => {
      bands.forEach(({ from, harm }, index) => {
        const within = chanceFrom(highs, from) - chanceFrom(highs, bands[index + 1]?.from ?? Infinity);
        this.chances[start + harm]! += probabilities[at]! * within;
      });
    });
  }
}
