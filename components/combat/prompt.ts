import { html, nothing, type TemplateResult } from 'lit';
import type { FightState } from '../core/combat/state.ts';
import { sideOf } from '../core/combat/wording.ts';
import type { RisusError } from '../core/error.ts';
import { ruleLink } from '../shared/rule-link.ts';
import type { Fight } from './fight.ts';
import { previewOf } from './preview.ts';

export function verdictOf({ outcome, fighters }: FightState): string {
  const winners = fighters.filter(({ out, side }) => !out && side === outcome?.winner);
  if (!winners.length) return 'Nobody wins';
  const { name } = winners[0]!;
  return `${winners.length > 1 ? sideOf(name) : name} wins`;
}

export function refusalView({ host }: Fight, refusal: RisusError | undefined): unknown {
  if (!refusal) return nothing;
  const { message, rule } = refusal;
  return html`<div part="error">
    ${message} ${rule ? ruleLink(host.element, rule, 'Read the rule') : nothing}
  </div>`;
}

/** The one button that plays on, with the pump beside it, or the other answers when the fight has a question. */
export function promptView(fight: Fight, pump: unknown): TemplateResult {
  const { state, rules, action, host } = fight;
  const question = fight.details?.questionOf(state, rules);
  const [plain, ...others] = question?.answers ?? [];
  const { deed, pools, refusal } = action && !question ? previewOf(state, action, rules) : {};
  const next = plain?.action ?? action;
  const label = plain?.label ?? (action ? (deed ?? 'Not allowed') : verdictOf(state));
  return html`<div part="prompt" class=${question ? 'prompt question' : 'prompt'}>
      ${fight.details?.recapView(fight)}
      ${question ? html`<p id="question">${question.text} ${ruleLink(host.element, plain!.rule)}</p>` : nothing}
      <button
        part="roll"
        class=${next ? 'primary' : 'verdict printed'}
        aria-disabled=${!next}
        aria-describedby=${question ? 'question' : nothing}
        @click=${() => next && fight.play(next)}
      >
        ${label} ${pools ? html`<small>Roll ${pools}</small>` : nothing}
      </button>
      ${fight.details?.answersView(fight, others)} ${!question && pools ? pump : nothing}
    </div>
    ${refusalView(fight, fight.refusal ?? refusal)}`;
}
