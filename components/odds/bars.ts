import { html, nothing, svg, type TemplateResult } from 'lit';

/** A fraction of a chart's width or height. Text is then never scaled, and reads the same on any screen. */
export const along = (fraction: number): string => `${(Math.max(0, fraction) * 100).toFixed(2)}%`;

/** The class that colours one side or pool. Nobody's is for ties and draws. */
export const seriesOf = (index: number | null): string =>
  index === null ? 'nobody' : `series s${index % 6}`;

export interface Share {
  label: string;
  chance: number;
  text: string;
  series: number | null;
}

/** One bar, parted among outcomes that add up to a certainty, with each one's figure above it. */
export function splitView(shares: Share[], large = false): TemplateResult {
  let start = 0;
  const parts = shares.map(({ chance, series }) => {
    const from = start;
    start += chance;
    return svg`<rect class=${seriesOf(series)} x=${along(from)} width=${along(chance)} height="100%" />
      ${from && chance ? svg`<line class="gap" x1=${along(from)} x2=${along(from)} y2="100%" />` : nothing}`;
  });
  return html`<div class="split ${large ? 'large' : ''}">
    <ul>
      ${shares.map(
        ({ label, text, series }) =>
          html`<li class=${seriesOf(series)}><span>${label}</span> <b part="chance">${text}</b></li>`,
      )}
    </ul>
    <svg aria-hidden="true">${parts}</svg>
  </div>`;
}

export interface BarRow extends Omit<Share, 'label'> {
  label: unknown;
  marked?: boolean;
}

/** A table of chances with a bar in each row. */
export function barsView(caption: string, rows: BarRow[]): TemplateResult {
  return html`<table class="bars" part="table">
    <caption>
      ${caption}
    </caption>
    <tbody>
      ${rows.map(
        ({ label, chance, text, series, marked }) =>
          html`<tr class=${marked ? 'marked' : ''}>
            <th scope="row">${label}</th>
            <td class="bar" aria-hidden="true">
              <svg>
                <rect class="groove" width="100%" height="100%" />
                <rect class=${seriesOf(series)} width=${along(chance)} height="100%" />
              </svg>
            </td>
            <td>${text}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** The figures behind a picture, for screen readers. The first cell of a row is its heading. */
export function unseenTable(caption: string, columns: string[], rows: string[][]): TemplateResult {
  return html`<div class="unseen">
    <table part="table">
      <caption>
        ${caption}
      </caption>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([heading, ...cells]) =>
            html`<tr>
              <th scope="row">${heading}</th>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
