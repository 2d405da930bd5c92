import { css } from 'lit';

export const styles = css`
  :host {
    margin-block: 0.5em 0;
  }
  p,
  ul {
    margin: 0;
  }
  .stack > button {
    justify-self: start;
  }
  .row,
  .pair,
  .pick,
  .head {
    display: flex;
    align-items: end;
    gap: 0.5em;
  }
  .row {
    column-gap: 1em;
  }
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(122px, 1fr));
  }
  .pair {
    flex-wrap: wrap;
  }
  .pair > :not(button) {
    flex: 1 1 14em;
    min-width: 0;
  }
  :is(.pick, .head) > :first-child {
    flex: 1;
    min-width: 0;
  }
  .head > :last-child {
    flex: 0 0 122px;
  }
  .review {
    padding: 0.6em 0.75em;
    border-radius: var(--_radius);
    border: 1px solid var(--_line);
    background: var(--_surface);
  }
  .cost {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    font-variant-numeric: lining-nums;
  }
  .meter {
    display: block;
    width: 100%;
    height: 0.5em;
    margin-block-start: 0.3em;
    border: 1px solid var(--_edge);
    border-radius: 1em;
    fill: var(--_accent-text);
  }
  .meter.bad {
    fill: var(--_bad);
  }
  ul {
    padding: 0.2em 0 0;
    font-size: 0.9em;
    list-style: none;
  }
  li {
    margin-block-start: 0.35em;
  }
  .stack > .cliche {
    margin-block-end: -0.5em;
  }
  .cliche summary {
    font-size: 0.9em;
  }
  .cliche .stack {
    gap: 0.5em;
    margin-block-end: 1em;
    padding-inline-start: 0.75em;
    border-inline-start: 2px solid var(--_line);
  }
  .section {
    border-block-start: 1px solid var(--_line);
  }
  .section > summary {
    font-weight: 700;
  }
  .section > .stack {
    padding-block-end: 0.75em;
  }
  @media (forced-colors: active) {
    .meter {
      fill: CanvasText;
    }
  }
`;
