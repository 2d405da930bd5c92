import { html } from 'lit';
import type { Menu } from '../../core/combat/menu.ts';
import { loadMenu } from '../../core/menus.ts';
import type { RulesetId } from '../../core/rules.ts';
import type { Fight } from '../fight.ts';
import type { Panel } from './panels.ts';

const menus = new Map<RulesetId, Menu>();

/** A panel that needs its ruleset's menu. The fight under an open panel can change to the other ruleset. */
export function withMenu(panel: (fight: Fight, menu: Menu) => unknown): Panel {
  return (fight) => {
    const { id } = fight.rules;
    const menu = menus.get(id);
    if (fight.state.waiting) return html`<p class="muted">Answer the question above first, or undo.</p>`;
    if (menu) return panel(fight, menu);
    void loadMenu(id).then((loaded) => {
      menus.set(id, loaded);
      fight.host.redraw();
    });
    return html`<p class="muted">Fetching the moves…</p>`;
  };
}
