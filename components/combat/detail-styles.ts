import { css } from 'lit';
import { crowdStyles } from '../shared/crowd.ts';

export const detailStyles = css`
  ${crowdStyles}
  .sides.crowded ul {
    position: relative;
    display: block;
    height: min(26em, 50vh);
    contain: strict;
    overflow: auto;
  }
  .sides .helper {
    margin: -0.25em 0 0 0.5em;
    border-inline-start-color: var(--_accent-text);
  }
  .sides select {
    position: relative;
    min-height: 32px;
    padding: 0 0.2em;
    border-color: var(--_line);
    text-overflow: ellipsis;
  }
  .sides [part='crowd'] {
    max-width: 14em;
  }
  .badges {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    line-height: 1.2;
  }
  .question {
    padding: 0.6em;
    border: 2px solid var(--_accent-text);
    border-radius: var(--_radius);
  }
  .question .row {
    flex: 100%;
    flex-wrap: nowrap;
  }
  .question select {
    flex: 1;
    min-width: 0;
  }
  .question p {
    width: 100%;
  }
  .aside [part='dice'] {
    display: inline-block;
  }
  .aside {
    --_die-size: 1.4em;
  }
  .badges:not(:has(*)) {
    display: none;
  }
  .badge {
    border-radius: 0.7em;
  }
  .life {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .life svg {
    flex: 1;
    width: 1em;
    height: 0.5em;
    border-radius: 1em;
    color: var(--_good);
    fill: currentColor;
  }
  .sides.crowded li {
    margin-block-end: 0.5em;
    content-visibility: auto;
    contain-intrinsic-height: auto 3em;
    overflow-clip-margin: 1em;
  }
`;
