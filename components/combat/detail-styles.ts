import { css } from 'lit';
import { crowdStyles } from '../shared/crowd.ts';

export const detailStyles = css`
  ${crowdStyles}
  .sides .crowded {
    position: relative;
    display: block;
    height: min(26em, 50vh);
    contain: strict;
    overflow: auto;
  }
  /* A party in one column would push its foes and the buttons off a phone's screen. */
  .sides.rows {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }
  .sides.rows ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(45%, 9.5em), 1fr));
  }
  .sides.rows ul + ul {
    position: relative;
    padding-top: 1.7em;
  }
  /* Out of the grid, so that a lone foe's card takes the whole row. */
  .sides.rows ul + ul::before {
    content: 'vs' / '';
    position: absolute;
    inset: 0.2em 0 auto;
    color: var(--_muted);
    font-size: 0.875em;
    font-style: italic;
    text-align: center;
  }
  .sides .helper {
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
  [part='recap'] {
    display: none;
    flex: 100%;
    align-items: center;
    gap: 0.5em;
    /* Two lines, always, so that the button below stays under the thumb. */
    height: 2.5em;
    line-height: 1.25;
  }
  [part='recap'] p {
    flex: 1;
    max-height: 100%;
    overflow: hidden;
  }
  [part='recap'] span {
    display: inline-block;
    margin-inline-end: 0.5em;
  }
  [part='recap'] button {
    min-height: 2.5em;
    padding: 0 0.6em;
    border-color: var(--_line);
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
    /* Or the browser measures every one of a great team's answers. */
    field-sizing: content;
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
  .sides .crowded li {
    margin-block-end: 0.5em;
    content-visibility: auto;
    contain-intrinsic-height: auto 3em;
    overflow-clip-margin: 1em;
  }
`;
