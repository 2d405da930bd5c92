import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { cryptoDice, type Dice } from '../core/dice/dice.ts';
import { checkPool, type Pool, type Reading } from '../core/dice/pool.ts';
import { RisusError } from '../core/error.ts';
import { type NamedPool, parsePool } from '../core/notation/pool.ts';
import type { RulesetId } from '../core/rules.ts';
import { diceStyles } from '../shared/dice-faces.ts';
import { RisusElement } from '../shared/element.ts';
import { emitRoll } from '../shared/events.ts';
import { theme } from '../shared/theme.ts';
import { type Result, resultView, verdictOf } from './result.ts';
import { styles } from './styles.ts';

const READINGS: Partial<Record<RulesetId, Reading>> = { equivalence: 'demi' };

/**
 * Rolls a cliché or a pool of dice, in the middle of a sentence.
 *
 * @tag risus-roller
 * @slot - What to roll: `Viking (4)`, `Sorcerer [3]`, `Ettin (3d10)` or `4d6`.
 * @fires {RollEvent} risus-roll - On each roll, with `{ faces, total }`.
 * @csspart roll - The button.
 * @csspart dice - The faces rolled.
 * @csspart total - The total.
 * @csspart verdict - Whether the total met the target.
 */
export class RisusRoller extends RisusElement {
  static override styles = [theme, diceStyles, styles];

  /** The total to reach. Each roll then says whether it succeeds. */
  @property() target?: number | string;
  /** Where rolls come from. Set it to `seededDice(1)` for repeatable ones. */
  dice: Dice = cryptoDice;

  #pool!: NamedPool;
  #target?: number;
  #result?: Result;

  protected override sources(): unknown[] {
    return [this.target];
  }

  protected override read(text: string): void {
    const written = parsePool(text);
    const pool = checkPool({ ...written, reading: written.reading ?? READINGS[this.rulesetId] });
    if (this.#result && JSON.stringify(pool) !== JSON.stringify(this.#pool)) this.#result = undefined;
    this.#pool = pool;
    this.#target = readTarget(this.target);
  }

  protected override view(): unknown {
    return html`<button part="roll" class="inline" @click=${this.#press}>
        <span class="unseen">Roll </span><slot></slot></button
      >${this.#result ? resultView(this.#result, this.#target) : nothing}`;
  }

  #press(): void {
    void this.attempt(() => this.#roll(this.#pool, this.#target));
  }

  #roll(pool: Pool, target: number | undefined): void {
    const result = (this.#result = { ...this.dice(pool), pool });
    const verdict = target === undefined ? '' : `, ${verdictOf(result.total, target)}`;
    this.announce(`${this.#pool.name} rolled ${result.total}${verdict}`);
    emitRoll(this, result);
  }
}

function readTarget(target: number | string | undefined): number | undefined {
  const text = `${target ?? ''}`.trim();
  if (!text) return;
  if (/^\d{1,7}$/.test(text)) return Number(text);
  throw new RisusError(`A target is a whole number up to 9,999,999, not "${text}". Try target="10".`);
}
