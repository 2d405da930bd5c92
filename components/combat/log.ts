import { html, nothing, type TemplateResult } from 'lit';
import type { Ruleset } from '../core/combat/ruleset.ts';
import type { Step } from '../core/combat/step.ts';
import { wordStep } from '../core/combat/wording.ts';
import type { FightRecord } from '../core/record/record.ts';
import { findRule, type RuleId } from '../core/rules.ts';
import { ruleLink } from '../shared/rule-link.ts';
import { latestStart } from './exchange.ts';

export interface Logged {
  record: FightRecord;
  rules: Ruleset;
}

/** A run of steps that all follow one rule. */
export interface Passage {
  rule: RuleId;
  text: string;
}

/** Steps in words, with the faces of each roll. */
export function passagesOf({ record, rules }: Logged, steps: readonly Step[]): Passage[] {
  const passages: Passage[] = [];
  for (const step of steps) {
    const faces = step.roll?.faces ?? [];
    const sentence = wordStep(step, record.state, rules);
    const text = faces.length > 1 ? `${sentence.slice(0, -1)} (${faces.join(', ')}).` : sentence;
    const last = passages.at(-1);
    if (last?.rule === step.rule) last.text += ` ${text}`;
    else passages.push({ rule: step.rule, text });
  }
  return passages;
}

/** How many earlier actions are drawn at once, however long the fight has run. */
export const PAGE = 20;

export interface Paging {
  /** How many pages back from the newest. */
  page: number;
  turn(page: number): void;
}

/** The latest action in full, and the earlier ones folded away, newest first. */
export function logView(
  fight: Logged,
  site: { rulesUrl?: string | undefined },
  paging: Paging,
): TemplateResult {
  const { entries, position, opening } = fight.record;
  const stepsView = (steps: Step[]): unknown =>
    passagesOf(fight, steps).map(
      ({ rule, text }) => html`<p>${text} ${findRule(rule) ? ruleLink(site, rule) : nothing}</p>`,
    );
  const start = latestStart(fight);
  const page = Math.max(0, Math.min(paging.page, Math.ceil(start / PAGE) - 1));
  const end = start - page * PAGE;
  const first = Math.max(0, end - PAGE);
  const earlier = entries.slice(first, end).reverse();
  const latest = position ? entries.slice(start, position).flatMap(({ steps }) => steps) : opening;
  const pager = (label: string, by: number, spent: boolean): TemplateResult =>
    html`<button aria-disabled=${spent} @click=${() => spent || paging.turn(page + by)}>${label}</button>`;
  return html`<div part="log" class="muted" ?hidden=${!latest.length}>
    ${stepsView(latest)}
    <details ?hidden=${!start}>
      <summary>Earlier in the log (${start.toLocaleString('en')})</summary>
      <ol reversed start=${end}>
        ${earlier.map(({ steps }) => html`<li>${stepsView(steps)}</li>`)}
      </ol>
      ${first || !position ? nothing : stepsView(opening)}
      <div class="row" ?hidden=${start <= PAGE}>${pager('Older', 1, !first)}${pager('Newer', -1, !page)}</div>
    </details>
  </div>`;
}
