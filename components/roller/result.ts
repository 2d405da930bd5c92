import { html, nothing, type TemplateResult } from 'lit';
import type { Roll } from '../core/dice/dice.ts';
import type { Pool } from '../core/dice/pool.ts';
import { meetsTarget } from '../core/dice/target.ts';
import { diceFaces } from '../shared/dice-faces.ts';

export interface Result extends Roll {
  pool: Pool;
}

export function verdictOf(total: number, target: number): string {
  return `${meetsTarget(total, target) ? 'succeeds' : 'fails'} against ${target}`;
}

/** The faces, the total and, against a target, the verdict. */
export function resultView({ faces, total, pool }: Result, target: number | undefined): TemplateResult {
  const verdict =
    target === undefined
      ? nothing
      : html` <span part="verdict" class=${meetsTarget(total, target) ? 'good' : 'bad'}
          >${verdictOf(total, target)}</span
        >`;
  return html` ${diceFaces(faces, pool)} <b part="total">${total}</b>${verdict}`;
}
