import { html, nothing } from 'lit';
import type { Fight } from '../fight.ts';
import type { Tool } from '../risus-combat.ts';
import { RealDice } from './real-dice.ts';

export { panelStyles as styles } from './styles.ts';

/** Draws one panel. It may keep what has been typed into it, until it is closed. */
export type Panel = (fight: Fight) => unknown;

const PANELS: Record<Exclude<Tool, 'Real dice'>, (close: () => void) => Promise<Panel>> = {
  Moves: async (close) => (await import('./moves.ts')).movesPanel(close),
  Odds: async () => (await import('./odds.ts')).oddsPanel,
  GM: async () => (await import('./referee.ts')).refereePanel(),
  Share: async () => (await import('./share.ts')).sharePanel(),
};

/** The tools under a fight. One panel is open at a time, and real dice stay on beside any of them. */
export class Panels {
  #open?: { tool: Tool; panel: Panel } | undefined;
  #realDice?: RealDice | undefined;

  isOn(tool: Tool): boolean {
    return tool === 'Real dice' ? !!this.#realDice : tool === this.#open?.tool;
  }

  async toggle(tool: Tool): Promise<void> {
    const close = (): undefined => (this.#open = undefined);
    if (tool === 'Real dice') this.#realDice = this.#realDice ? undefined : new RealDice();
    else if (this.isOn(tool)) close();
    else this.#open = { tool, panel: await PANELS[tool](close) };
  }

  /** Where typed rolls go in, under the button that asks for them. */
  rollView(fight: Fight): unknown {
    const dice = this.#realDice;
    fight.gather = dice && ((action) => dice.gather(fight, action));
    return dice?.view(fight);
  }

  view(fight: Fight): unknown {
    if (!this.#open) return nothing;
    const { tool, panel } = this.#open;
    return html`<div class="panel stack unprinted" role="group" aria-label=${tool}>${panel(fight)}</div>`;
  }
}
