import { html, nothing } from 'lit';
import { barredFor, type Menu, offersFor } from '../../core/combat/menu.ts';
import { ruleLink } from '../../shared/rule-link.ts';
import type { Fight } from '../fight.ts';
import { previewOf } from '../preview.ts';
import { chipsView, moveForm, whoView } from './move-form.ts';
import type { Panel } from './panels.ts';
import { withMenu } from './with-menu.ts';

const GROUPS = { turn: 'Takes the turn', free: 'Any time' };

function barredView({ state, rules, host }: Fight, menu: Menu, who: number): unknown {
  const barred = barredFor(state, rules, menu, who);
  if (!barred.length) return nothing;
  return html`<details class="barred muted">
    <summary>Not possible now (${barred.length})</summary>
    ${barred.map(
      ({ label, refusal: { message, rule } }) =>
        html`<p>
          <b>${label}.</b> ${message} ${rule ? ruleLink(host.element, rule, 'Read the rule') : nothing}
        </p>`,
    )}
  </details>`;
}

/** Every move that a combatant can make. It edits the plan, so the cards and the main button follow it. */
export function movesPanel(close: () => void): Panel {
  // Somebody with no legal move cannot be named by a plan.
  let idle: { id: number; during: string } | undefined;
  return withMenu((fight, menu) => {
    const { state, rules, host } = fight;
    const standing = state.fighters.filter(({ out }) => !out);
    const during = JSON.stringify(fight.action);
    const who = [idle?.during === during ? idle.id : undefined, fight.action?.who, standing[0]?.id].find(
      (id) => standing.some((each) => each.id === id),
    );
    if (who === undefined) return html`<p class="muted">Nobody is left to make a move.</p>`;
    const movesOf = (id: number): ReturnType<typeof offersFor> =>
      offersFor(state, rules, menu, id).filter(({ group }) => group !== 'gm');
    const offers = movesOf(who);
    const action = fight.action?.who === who ? fight.action : undefined;
    const pick = (id: number): void => {
      const moves = movesOf(id);
      const move =
        moves.find((offer) => offer.action.type === action?.type) ??
        moves.find(({ group }) => group === 'turn');
      idle = move ? undefined : { id, during };
      if (move) fight.plan(move.action);
      host.redraw();
    };
    const play = (): void => {
      close();
      host.focus();
      fight.play(action!);
    };
    const { deed, pools, refusal } = action ? previewOf(state, action, rules) : {};
    return html`${whoView(standing, who, pick)}
    ${offers.length ? nothing : html`<p class="muted">${state.fighters[who]!.name} has no move to make now.</p>`}
    ${Object.entries(GROUPS).map(([group, heading]) =>
      chipsView(
        heading,
        offers
          .filter((offer) => offer.group === group)
          .map((offer) => ({
            label: offer.label,
            on: offer.action.type === action?.type,
            pick: () => {
              idle = undefined;
              fight.plan(offer.action);
            },
          })),
      ),
    )}
    ${barredView(fight, menu, who)}
    ${
      action
        ? html`<div class="form stack">
            ${moveForm(fight, menu, action, (changed) => fight.plan(changed))}
            ${refusal ? html`<p class="bad" role="alert">${refusal.message}</p>` : nothing}
            <button class="primary" aria-disabled=${!!refusal} @click=${() => refusal || play()}>
              ${deed ?? 'Not allowed'} ${pools ? html`<small>Roll ${pools}</small>` : nothing}
            </button>
          </div>`
        : nothing
    }`;
  });
}
