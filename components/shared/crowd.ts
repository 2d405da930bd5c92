import { css, html, type TemplateResult } from 'lit';

const FIGURE = 'a2 2 0 1 1 .01 0zm-3 6q0-5.5 3-5.5t3 5.5z';
const GOLDEN_RATIO = 0.618034;

/**
 * A horde as rows of figures, with those who have gone left as shadows. Past `columns × rows`, each figure
 * stands for several.
 */
export function crowd(heads: number, left: number, columns: number, rows: number): TemplateResult {
  const drawn = Math.min(heads, columns * rows);
  const across = Math.ceil(drawn / Math.ceil(drawn / columns));
  const standing = Math.ceil((drawn * left) / heads);
  const figures = Array.from({ length: drawn }, (_, index) => {
    const row = Math.floor(index / across);
    const x = 3 + (index % across) * 8 + (row % 2) * 4 + (columns - across) * 4;
    // This order scatters the gaps evenly through the crowd.
    return { order: (index * GOLDEN_RATIO) % 1, path: `M${x} ${4.5 + row * 9}${FIGURE}` };
  })
    .sort((a, b) => a.order - b.order)
    .map(({ path }) => path);
  const height = (Math.ceil(drawn / columns) || 1) * 9 + 2;
  return html`<svg part="crowd" viewBox="0 0 ${columns * 8 + 2} ${height}" aria-hidden="true">
    <path opacity="0.15" d=${figures.slice(standing).join('')} />
    <path d=${figures.slice(0, standing).join('')} />
  </svg>`;
}

export const crowdStyles = css`
  [part='crowd'] {
    display: block;
    width: 100%;
    color: var(--_accent-text);
    fill: currentColor;
  }
`;
