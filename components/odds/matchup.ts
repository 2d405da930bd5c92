import { html, nothing, type TemplateResult } from 'lit';
import type { Character } from '../core/character/character.ts';
import { startFight } from '../core/combat/resolve.ts';
import type { Ruleset } from '../core/combat/ruleset.ts';
import type { FightSetup } from '../core/combat/setup.ts';
import type { Fighter, FightState } from '../core/combat/state.ts';
import { MAX_DICE } from '../core/limits.ts';
import { stepper } from '../shared/stepper.ts';

/** A fight from the author's text, whose numbers the reader can change. */
export class Matchup {
  readonly rules: Ruleset;
  readonly options: string;
  setup: FightSetup;
  state: FightState;
  holdGround = false;
  /** As first read. A cliché that is stepped down stays the one on the stepper. */
  readonly #written: Fighter[];

  constructor(setup: FightSetup, rules: Ruleset, options: string) {
    this.rules = rules;
    this.options = options;
    this.state = startFight(setup, rules, options).state;
    this.setup = setup;
    this.#written = this.state.fighters;
  }

  /** The dice in the cliché that a fighter opens with, or a horde's head count. */
  numberOf(id: number): number {
    const { heads, cliches } = this.state.fighters[id]!.sheet;
    return heads ?? cliches[this.#clicheOf(id)]!.dice;
  }

  /** Those whose strength is one number. */
  get adjustable(): Fighter[] {
    return this.state.fighters.filter(({ sheet }) => !sheet.columns);
  }

  /** The set-up with other numbers for some fighters, by id. */
  setupWith(numbers: Record<number, number>): FightSetup {
    let next = 0;
    const changed = (sheet: Character, id: number): Character => {
      const number = numbers[id];
      if (number === undefined) return sheet;
      if (sheet.heads !== undefined) return { ...sheet, heads: number };
      const index = this.#clicheOf(id);
      return { ...sheet, cliches: sheet.cliches.with(index, { ...sheet.cliches[index]!, dice: number }) };
    };
    const sides = this.setup.sides.map((side) => ({
      ...side,
      entrants: side.entrants.map((entrant) => ({ ...entrant, sheet: changed(entrant.sheet, next++) })),
    }));
    return { ...this.setup, sides };
  }

  /** The controls. `apply` is given each change to make; one that the rules refuse throws and changes nothing. */
  fields(apply: (change: () => void) => void): TemplateResult {
    const steppers = this.adjustable.map(({ id, name, heads }) => {
      const value = this.numberOf(id);
      const set = (number: number): void =>
        apply(() => {
          const setup = this.setupWith({ [id]: number });
          this.state = startFight(setup, this.rules, this.options).state;
          this.setup = setup;
        });
      if (heads === null) return stepper({ label: name, value, min: 1, max: MAX_DICE, change: set });
      // One more head changes nothing, so a step is a doubling: one die.
      const change = (number: number): void =>
        set(number === value + 1 ? value * 2 || 1 : number === value - 1 ? Math.floor(value / 2) : number);
      return stepper({ label: `${name} (heads)`, value, min: 1, max: Number.MAX_SAFE_INTEGER, change });
    });
    const fields = html`<div class="fields unprinted">${steppers}</div>`;
    return html`${
      steppers.length > 2
        ? html`<details class="unprinted">
            <summary>Try other numbers</summary>
            ${fields}
          </details>`
        : fields
    }
    ${
      this.#someoneWouldCloseIn()
        ? html`<label class="check">
            <input
              type="checkbox"
              .checked=${this.holdGround}
              @change=${() => apply(() => (this.holdGround = !this.holdGround))}
            />
            Whoever is out of reach stays put, and does not close in
          </label>`
        : nothing
    }`;
  }

  #someoneWouldCloseIn(): boolean {
    const { state, rules } = this;
    return (
      !state.outcome && state.fighters.some((one) => !one.out && rules.suggest(state, one).type === 'move')
    );
  }

  #clicheOf(id: number): number {
    const { active, sheet } = this.#written[id]!;
    return active < sheet.cliches.length ? active : 0;
  }
}
