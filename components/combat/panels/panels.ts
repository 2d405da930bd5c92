import { html, nothing } from 'lit';
import type { FightState } from '../../core/combat/state.ts';
import type { Fight, Host } from '../fight.ts';
import type { Tool } from '../risus-combat.ts';
import { pumpsPanel } from './pumps.ts';
import { RealDice } from './real-dice.ts';

export { panelStyles as styles } from './styles.ts';

/** Draws one panel. It may keep what has been typed into it, until it is closed. */
export type Panel = (fight: Fight) => unknown;

const PANELS: Record<Exclude<Tool, 'Real dice' | 'Pump'>, (close: () => void) => Promise<Panel>> = {
  Moves: async (close) => (await import('./moves.ts')).movesPanel(close),
  Odds: async () => (await import('./odds.ts')).oddsPanel,
  GM: async () => (await import('./referee.ts')).refereePanel(),
  Share: async () => (await import('./share.ts')).sharePanel(),
};

/** On a phone the tabs are often the last thing on the screen, and a press would seem to do nothing. */
async function reveal(host: Host): Promise<void> {
  const { element } = host;
  host.redraw();
  await element.updateComplete;
  element.renderRoot.querySelector('.panel')?.scrollIntoView({ block: 'nearest' });
}

/** The tools under a fight. One panel is open at a time, and real dice stay on beside any of them. */
export class Panels {
  #open?: { tool: Tool; panel: Panel } | undefined;
  #realDice?: RealDice | undefined;
  /** The pumps close once the fight has moved on from this. */
  #pumpingAt?: FightState | undefined;

  isOn(tool: Tool, { state, action }: Fight): boolean {
    if (tool === 'Pump') return this.#pumpingAt === state || !!(action?.pump || action?.defence?.pump);
    return tool === 'Real dice' ? !!this.#realDice : tool === this.#open?.tool;
  }

  async toggle(tool: Exclude<Tool, 'Real dice'>, fight: Fight): Promise<void> {
    const close = (): undefined => (this.#open = undefined);
    if (tool === 'Pump') this.#pumpingAt = this.isOn(tool, fight) ? undefined : fight.state;
    else if (this.isOn(tool, fight)) close();
    else {
      this.#open = { tool, panel: await PANELS[tool](close) };
      void reveal(fight.host);
    }
  }

  pumpsView(fight: Fight): unknown {
    if (!this.isOn('Pump', fight) || !fight.action) return nothing;
    return html`<div part="pumps" class="pumps unprinted">${pumpsPanel(fight)}</div>`;
  }

  /** Where typed rolls go in, under the button that asks for them. */
  rollView(fight: Fight, wanted: boolean): unknown {
    const dice = (this.#realDice = wanted ? (this.#realDice ?? new RealDice()) : undefined);
    fight.gather = dice && ((action) => dice.gather(fight, action));
    return dice?.view(fight);
  }

  view(fight: Fight): unknown {
    if (!this.#open) return nothing;
    const { tool, panel } = this.#open;
    return html`<div class="panel stack unprinted" role="group" aria-label=${tool}>${panel(fight)}</div>`;
  }
}
