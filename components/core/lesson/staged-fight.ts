import type { Action } from '../combat/action.ts';
import { refereed } from '../combat/referee.ts';
import { resolve, startFight, suggestAction } from '../combat/resolve.ts';
import type { Ruleset } from '../combat/ruleset.ts';
import type { FightSetup } from '../combat/setup.ts';
import type { Fighter, FightState } from '../combat/state.ts';
import type { Step } from '../combat/step.ts';
import { wordStep } from '../combat/wording.ts';
import type { Dice } from '../dice/dice.ts';
import { parseFight } from '../notation/fight.ts';
import { partOf } from './fight-parts.ts';
import type { Bars } from './figure.ts';
import { keptDice } from './kept-dice.ts';
import { type Desk, type Results, type ShownRoll, recording } from './lesson.ts';

/** Steps whose sentence only repeats the dice that are drawn with it. */
const isBareRoll = ({ kind, roll }: Step): boolean =>
  /^rolls(-fixed|-penalty|-damage|-armor)?$/.test(kind) && roll!.dice > 0;

/** Gathers the engine's many small steps into one for each part of a rule. */
function passages(steps: readonly Step[]): Step[][] {
  const gathered: Step[][] = [];
  for (const step of steps.filter(({ kind }) => kind !== 'round')) {
    const last = gathered.at(-1)?.at(-1);
    const continues =
      last &&
      (((last.rule === step.rule || step.kind.endsWith('wins')) && partOf(last) === partOf(step)) ||
        (isBareRoll(last) && !/^(pool-|loses$)/.test(step.kind)));
    if (continues) gathered.at(-1)!.push(step);
    else gathered.push([step]);
  }
  return gathered;
}

/** A fight played through the real engine, whose steps become the lesson's. */
export class StagedFight {
  state: FightState;
  /** The engine's steps so far, for a lesson that reports a figure from one. */
  readonly steps: Step[] = [];

  readonly #desk: Pick<Desk, 'dice' | 'step'>;
  readonly #rules: Ruleset;
  readonly #rolls: ShownRoll[] = [];
  readonly #spareRolls: ShownRoll[] = [];

  constructor(desk: Pick<Desk, 'dice' | 'step'>, rules: Ruleset, setup: string | FightSetup, options = '') {
    this.#desk = desk;
    this.#rules = refereed(rules);
    const { state, steps } = startFight(
      typeof setup === 'string' ? parseFight(setup) : setup,
      rules,
      options,
    );
    this.state = state;
    this.#tell(steps);
  }

  /** By its place in the fight's text, from 0. */
  fighter(id: number): Fighter {
    return this.state.fighters[id]!;
  }

  /** An illegal action is refused, as in the tracker. */
  play(action: Action): this {
    const { state, steps } = resolve(
      this.state,
      action,
      this.#rules,
      recording(this.#desk.dice, this.#rolls),
    );
    this.state = state;
    this.#tell(steps);
    return this;
  }

  /** Plays what the tracker's one button would, so many times or until the fight is over. */
  press(times = 1): this {
    for (let action; times-- > 0 && (action = suggestAction(this.state, this.#rules));) this.play(action);
    return this;
  }

  /** Gives the plain answer to whatever the fight is waiting on. */
  settle(): this {
    while (this.state.waiting) this.press();
    return this;
  }

  /**
   * Another fight, played in silence on the rolls made so far, for a comparison. Any further dice that it needs
   * are rolled once for all such fights, and the lesson must follow them with a step.
   */
  whatIf(setup: string | FightSetup, options = ''): StagedFight {
    const spare: Dice = keptDice(this.#spareRolls, recording(this.#desk.dice, this.#spareRolls));
    return new StagedFight({ dice: keptDice(this.#rolls, spare), step() {} }, this.#rules, setup, options);
  }

  /** The dice left in the cliché that each fighter is using, by the fighter's name. */
  results(): Results {
    return Object.fromEntries(this.state.fighters.map(({ name, dice, active }) => [name, dice[active]!]));
  }

  figure(title = 'Dice left'): Bars {
    const bars = this.state.fighters.map(({ name, cliches, dice, active }) => {
      const { rating } = cliches[active]!;
      return { label: name, value: dice[active]!, max: rating, text: `${dice[active]} of ${rating}` };
    });
    return { kind: 'bars', title, bars };
  }

  #tell(steps: readonly Step[]): void {
    this.steps.push(...steps);
    for (const passage of passages(steps)) {
      const worded = passage.filter((step) => !isBareRoll(step));
      const told = worded.length > 0 ? worded : passage;
      const text = told.map((step) => wordStep(step, this.state, this.#rules)).join(' ');
      const rolls = passage.filter(({ roll }) => roll?.dice).length;
      this.#desk.step(told[0]!.rule, partOf(told[0]!), text, rolls);
    }
  }
}
