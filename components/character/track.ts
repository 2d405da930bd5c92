import { html, nothing, type TemplateResult } from 'lit';

/** Past this many, boxes give way to a figure. */
const MOST_BOXES = 6;

export interface Track {
  label: string;
  full: number;
  lost: number;
  /** The most that can be lost, if that is not all of it. */
  deepest?: number;
  /** Always shows a figure. */
  counted?: boolean;
  change(lost: number): void;
}

/** Something that wears down, between buttons that mark one lost and one regained. */
export function trackView({ label, full, lost, deepest = full, counted, change }: Track): TemplateResult {
  const left = full - lost;
  const step = (to: number, sign: string, name: string): TemplateResult =>
    // Not `disabled`, which would drop the focus of whoever has just pressed it.
    html`<button
      class="quiet"
      aria-label="${label}: ${name}"
      aria-disabled=${to === lost}
      @click=${() => to === lost || change(to)}
    >
      ${sign}
    </button>`;
  const shown =
    counted || full > MOST_BOXES
      ? html`<span class="left"
          ><b>${left}</b>${lost ? html`<span class="muted"> of ${full}</span>` : nothing}</span
        >`
      : html`<span class="boxes" role="img" aria-label="${left} of ${full} left"
          >${Array.from({ length: full }, (_, index) => html`<i class=${index < left ? 'box' : 'box lost'}></i>`)}</span
        >`;
  return html`<span class="track"
    >${step(Math.max(lost, Math.min(deepest, lost + 1)), '−', 'lose one')}${shown}${step(Math.max(0, lost - 1), '+', 'regain one')}</span
  >`;
}
