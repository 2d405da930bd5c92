import { html, nothing, svg } from 'lit';
import { startFight, suggestAction } from '../core/combat/resolve.ts';
import type { Fighter, FightState } from '../core/combat/state.ts';
import { RisusError } from '../core/error.ts';
import { type Forecast, forecast } from '../core/odds/forecast.ts';
import { type Job, quietly } from '../core/odds/job.ts';
import { nextRollOdds } from '../core/odds/next-roll.ts';
import { along, seriesOf, unseenTable } from './bars.ts';
import type { Chart, ChartHost } from './chart.ts';
import type { Matchup } from './matchup.ts';
import { Sliced } from './slices.ts';
import { chanceIn, tacticsOf } from './words.ts';

/** As many as can be read on a phone. */
const MOST_COUNTS = 8;
const MARGIN = 0.02;

type Cell = Pick<Forecast, 'fights'> & { win: number };

/** Every count of dice up to this, or an even spread of them. */
function countsUpTo(most: number): number[] {
  const length = Math.min(most, MOST_COUNTS);
  return Array.from({ length }, (_, index) => Math.round(((index + 1) * most) / length));
}

/** One fighter's chance at each count of dice, against each count of the other's. */
export class GridChart implements Chart {
  readonly #host: ChartHost;
  readonly #matchup: Matchup;
  readonly #pair: Fighter[];
  readonly #counts: number[][];
  /** Row by row, as far as they are known. */
  readonly #cells: Sliced<Cell[]>;
  #whole = true;

  constructor(host: ChartHost, matchup: Matchup) {
    this.#pair = matchup.adjustable.filter(({ heads }) => heads === null);
    if (this.#pair.length !== 2 || matchup.state.fighters.length !== 2 || matchup.state.outcome) {
      throw new RisusError('A grid sets one cliché with dice against another. Try 6d6 vs 6d6.');
    }
    this.#host = host;
    this.#matchup = matchup;
    this.#counts = this.#pair.map(({ id }) => countsUpTo(matchup.numberOf(id)));
    this.#cells = new Sliced(host.element);
    this.#cells.start(this.#work());
  }

  get busy(): boolean {
    return this.#cells.busy;
  }

  release(): void {
    this.#cells.release();
  }

  view(): unknown {
    const [own, other] = this.#pair as [Fighter, Fighter];
    const [rows, columns] = this.#counts as [number[], number[]];
    const { value: cells = [], refusal, stale } = this.#cells;
    const choice = (label: string, whole: boolean): unknown => {
      const choose = (): void => {
        this.#whole = whole;
        this.#cells.start(this.#work(), true);
      };
      return html`<button aria-pressed=${whole === this.#whole} @click=${() => this.#host.attempt(choose)}>
        ${label}
      </button>`;
    };
    const caption = `The chance in 100 that ${own.name} wins ${this.#whole ? 'the fight' : 'one roll'}`;
    const table = rows.map((dice, row) => [
      `${own.name} (${dice})`,
      ...columns.map((_, column) => {
        const cell = cells[row * columns.length + column];
        return cell ? chanceIn(cell, cell.win) : '…';
      }),
    ]);
    const method = cells.some(({ fights }) => fights) ? `Simulated, to ±${MARGIN * 100}%.` : 'Exact.';
    return html`<div class="row unprinted" role="group" aria-label="What to show">
        ${choice('The whole fight', true)} ${choice('One roll', false)}
      </div>
      <p class="caption">${caption}</p>
      <div class="grid ${stale ? 'stale' : ''}" part="chart">
        <span class="across" aria-hidden="true">${other.name}’s dice</span>
        <span class="down" aria-hidden="true">${own.name}’s dice</span>
        ${this.#picture(cells)}
        ${unseenTable(caption, ['Dice', ...columns.map((dice) => `${other.name} (${dice})`)], table)}
      </div>
      ${refusal ? html`<p part="error">${refusal.message}</p>` : nothing}
      <p class="muted" part="assumptions">
        ${method} ${this.#whole ? tacticsOf(this.#matchup.state) : 'A tie is not a win.'}
      </p>`;
  }

  #picture(cells: Cell[]): unknown {
    const [rows, columns] = this.#counts as [number[], number[]];
    const [across, down] = [columns.length + 0.7, rows.length + 0.7];
    const x = (column: number): string => along((column + 0.7) / across);
    const y = (row: number): string => along((row + 0.7) / down);
    return html`<svg aria-hidden="true" height="${(down * 2.3).toFixed(1)}em">
      ${columns.map((dice, column) => svg`<text class="count" x=${x(column + 0.5)} y=${y(-0.35)}>${dice}</text>`)}
      ${rows.map((dice, row) => svg`<text class="count" x=${x(-0.35)} y=${y(row + 0.5)}>${dice}</text>`)}
      ${cells.map(({ win, fights }, index) => {
        const [row, column] = [Math.floor(index / columns.length), index % columns.length];
        return svg`<rect class=${seriesOf(win > 0.5 ? 0 : 1)} fill-opacity=${0.05 + 0.8 * Math.abs(win - 0.5)} rx="3"
            x=${x(column + 0.03)} y=${y(row + 0.04)} width=${along(0.94 / across)} height=${along(0.92 / down)} />
          <text x=${x(column + 0.5)} y=${y(row + 0.5)}>${chanceIn({ fights }, win, 0).replace('%', '')}</text>`;
      })}
    </svg>`;
  }

  *#work(): Job<Cell[], Cell[]> {
    const { rules, options } = this.#matchup;
    const cells: Cell[] = [];
    for (const own of this.#counts[0]!) {
      for (const other of this.#counts[1]!) {
        const { state } = startFight(this.#matchup.setupWith([own, other]), rules, options);
        cells.push(this.#whole || state.outcome ? yield* this.#fight(state) : this.#roll(state));
        yield cells;
      }
    }
    return cells;
  }

  *#fight(state: FightState): Job<Cell> {
    const { wins, fights } = yield* quietly(forecast(state, this.#matchup.rules, { margin: MARGIN }));
    return { win: wins[0]!, fights };
  }

  #roll(state: FightState): Cell {
    const { rules } = this.#matchup;
    const odds = nextRollOdds(state, suggestAction(state, rules)!, rules);
    if (!odds) throw new RisusError('This fight does not open with a roll.');
    return { win: odds.attacker.who === 0 ? odds.win : odds.lose, fights: 0 };
  }
}
