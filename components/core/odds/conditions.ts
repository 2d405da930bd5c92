import type { Harm, Stance } from '../combat/exchange.ts';
import { diceLeft } from '../combat/fighters.ts';
import { payPump, suffer } from '../combat/harm.ts';
import { buildPool, soloStance } from '../combat/stance.ts';
import type { Fighter } from '../combat/state.ts';
import type { Pool } from '../dice/pool.ts';
import { RisusError } from '../error.ts';
import { BeyondExact, COST, type Meter } from './budget.ts';
import { distributionOf } from './distribution.ts';
import type { Duel } from './duel.ts';
import type { Job } from './job.ts';
import { chanceToMeet } from './target.ts';
import { keyOf, reservesOf, Trial } from './trial.ts';

/** One state that a duellist can be in: so many dice, Life Points and levels of armour. */
export interface Condition {
  /** Its place in the list. Blows and pumps only ever lead further down. */
  index: number;
  /** Null for the last, which is being out of the fight. */
  fighter: Fighter | null;
  /** By the size of the pump: the dice rolled, and the condition once it is paid. */
  pumps: { dice: number; paid: Condition }[];
  /** By harm: where it can lead. */
  hurts: { to: Condition; chance: number }[][];
}

const conditionFor = (fighter: Fighter | null): Condition => ({ index: 0, fighter, pumps: [], hurts: [] });

/** Everything that can befall one duellist, found by trying the rules. It is worked out apart from the other's. */
export class Conditions {
  readonly #duel: Duel;
  readonly #stance: Stance;
  readonly #foe: Fighter;
  readonly #pumping: boolean;
  readonly #meter: Meter;
  readonly #trial: Trial;
  readonly #found = new Map<string, Condition>();
  readonly #out = conditionFor(null);

  constructor(duel: Duel, duellist: number, pumping: boolean, meter: Meter) {
    this.#duel = duel;
    this.#stance = duel.stances[duellist]!;
    this.#foe = duel.state.fighters[duel.stances[1 - duellist]!.who]!;
    this.#pumping = pumping;
    this.#meter = meter;
    this.#trial = new Trial(duel);
  }

  /** The most that it will ever roll. */
  largestPool(): Pool {
    const { state, rules } = this.#duel;
    return buildPool(state, rules, this.#stances(state.fighters[this.#stance.who]!).at(-1)!);
  }

  /** Every condition that these harms can bring it to, from the present one to being out. */
  *explore(harms: Harm[]): Job<Condition[]> {
    const trial = this.#trial;
    this.#find(this.#duel.state.fighters[this.#stance.who]!);
    // A Map's iterator also visits what is added on the way.
    for (const condition of this.#found.values()) {
      const fighter = condition.fighter!;
      for (const stance of this.#stances(fighter)) {
        const copy = trial.begin(fighter);
        const { dice } = buildPool(trial.state, trial.rules, stance);
        payPump(trial, stance);
        condition.pumps.push({ dice, paid: this.#find(copy) });
      }
      for (const harm of harms) {
        condition.hurts.push(this.#hurt(fighter, harm));
        if (this.#meter.pauseIsDue()) yield;
      }
    }
    const standing = [...this.#found.values()].sort(
      (a, b) => reservesOf(b.fighter!) - reservesOf(a.fighter!),
    );
    const all = [...standing, this.#out];
    all.forEach((condition, index) => (condition.index = index));
    return all;
  }

  #find(fighter: Fighter): Condition {
    this.#meter.spend(COST.ruleCall);
    if (fighter.out) return this.#out;
    const key = keyOf(fighter);
    if (!this.#found.has(key)) this.#found.set(key, conditionFor(fighter));
    return this.#found.get(key)!;
  }

  /** The plain stance and then, if it may pump, one for each pump that the rules allow. */
  #stances(fighter: Fighter): Stance[] {
    const copy = this.#trial.begin(fighter);
    const stanceFor = (pump: number): Stance =>
      soloStance(this.#trial, copy, this.#foe, 'defend', 'blows', { pump });
    const stances = [stanceFor(0)];
    const { cliche } = stances[0]!;
    if (cliche !== this.#stance.cliche) throw new BeyondExact(`${fighter.name} would change cliché.`);
    try {
      while (this.#pumping && stances.length <= diceLeft(copy, cliche))
        stances.push(stanceFor(stances.length));
    } catch (refusal) {
      if (!(refusal instanceof RisusError)) throw refusal;
    }
    return stances;
  }

  #hurt(fighter: Fighter, harm: Harm): Condition['hurts'][number] {
    const after = (damage: number): Condition => {
      const copy = this.#trial.begin(fighter, damage);
      suffer(this.#trial, this.#stance, harm);
      return this.#find(copy);
    };
    const unrolled = after(0);
    const { pool } = this.#trial.damage;
    if (!pool || unrolled === this.#out) return [{ to: unrolled, chance: 1 }];
    const damage = distributionOf(pool);
    this.#meter.spend(damage.probabilities.length * 20);
    const results = [];
    for (const [at, chance] of damage.probabilities.entries()) {
      const to = after(damage.min + at);
      // Once a blow is enough, so is any harder one.
      if (to === this.#out) return [...results, { to, chance: chanceToMeet(damage, damage.min + at) }];
      results.push({ to, chance });
    }
    return results;
  }
}
