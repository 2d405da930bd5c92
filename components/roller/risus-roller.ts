import { adoptStyles, html } from 'lit';
import { cryptoDice, type Dice } from '../core/dice/dice.ts';
import { checkPool, type Pool } from '../core/dice/pool.ts';
import { type NamedPool, parsePool } from '../core/notation/pool.ts';
import { readTarget } from '../core/notation/target.ts';
import { READINGS } from '../core/readings.ts';
import { diceStyles } from '../shared/dice-faces.ts';
import { RisusElement } from '../shared/element.ts';
import { emitRoll } from '../shared/events.ts';
import { theme } from '../shared/theme.ts';
import type { Panel, PanelHost } from './panel.ts';
import { type Result, resultView, verdictOf } from './result.ts';
import { styles } from './styles.ts';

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
 * @csspart card - The panel.
 * @csspart odds - In a panel, the chance of reaching the target.
 * @csspart log - In a panel, the earlier rolls.
 */
export class RisusRoller extends RisusElement {
  static override properties = { target: {}, panel: { type: Boolean } };
  static override styles = [theme, diceStyles, styles];
  // Nothing nests in a roller, and watching for it slows a page of them.
  protected static override watched = undefined;

  /** The total to reach. Each roll then says whether it succeeds. */
  declare target?: number | string;
  /** Adds dice count, pump, bonus dice, the difficulty ladder with its odds, and a history. */
  declare panel?: boolean;
  /** Where rolls come from. Set it to `seededDice(1)` for repeatable ones. */
  dice: Dice = cryptoDice;

  #pool!: NamedPool;
  #text = '';
  #target?: number;
  #result?: Result;
  #panel?: Panel;

  protected override sources(): unknown[] {
    return [this.target, this.panel];
  }

  protected override read(text: string): unknown {
    const written = parsePool(text);
    const pool = checkPool({ ...written, reading: written.reading ?? READINGS[this.rulesetId] });
    this.#target = readTarget(this.target);
    if (this.#panel && !this.panel) adoptStyles(this.shadowRoot!, RisusRoller.styles);
    if (this.#pool && JSON.stringify(pool) !== JSON.stringify(this.#pool))
      this.#result = this.#panel = undefined;
    this.#pool = pool;
    this.#text = text;
    return this.panel ? this.#openPanel() : (this.#panel = undefined);
  }

  protected override view(): unknown {
    return this.#panel!.view();
  }

  /** One flat template, because a page of 1,000 rollers pays for each node 1,000 times. */
  protected override frame(error: unknown, announcement: string): unknown {
    if (this.#panel) return super.frame(error, announcement);
    const outcome = this.#result ? [resultView(this.#result, this.#target), error] : error;
    // prettier-ignore
    return html`<button part="roll" class="inline" aria-label="Roll ${this.#text}" @click=${this.#press}><slot></slot></button>${outcome}<span class="unseen" role="status">${announcement}</span>`;
  }

  async #openPanel(): Promise<void> {
    const { Panel } = await import('./panel.ts');
    const host: PanelHost = {
      element: this,
      attempt: (action) => this.attempt(action),
      roll: (...order) => this.#roll(...order),
    };
    adoptStyles(this.shadowRoot!, [...RisusRoller.styles, ...Panel.styles]);
    (this.#panel ??= new Panel(host, this.#pool, this.rulesetId)).target = this.#target;
  }

  #press(): void {
    void this.attempt(() => this.#roll(this.#pool, this.#target, ''));
  }

  #roll(pool: Pool, target: number | undefined, remark: string): Result {
    const result = (this.#result = { ...this.dice(pool), pool });
    const verdict = target === undefined ? '' : `, ${verdictOf(result.total, target)}`;
    this.announce(`${this.#pool.name} rolled ${result.total}${verdict}. ${remark}`);
    emitRoll(this, result);
    return result;
  }
}
