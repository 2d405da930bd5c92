import { css } from 'lit';
import { fieldStyles } from '../../shared/field.ts';

export const panelStyles = css`
  ${fieldStyles}
  .panel {
    /* Room above for the tabs, and below for whatever is still loading. */
    scroll-margin-block: 8em 16em;
    padding-block-end: 0.75em;
    border-block-end: 1px solid var(--_line);
  }
  .pumps {
    flex: 100%;
    min-width: 0;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
  .chips > span {
    width: 100%;
  }
  .chips button {
    padding-inline: 0.6em;
    font-size: 0.875em;
  }
  .cited {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
    line-height: 1.8;
  }
  .panel details {
    padding-inline: 0.6em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
  }
  .panel details[open] {
    padding-block-end: 0.6em;
  }
  /* A long form keeps its button in reach. */
  .form > .primary {
    position: sticky;
    bottom: 0.5em;
  }
  .form > .primary[aria-disabled='true'] {
    position: static;
  }
  .panel :is(input, select, summary, a, button) {
    scroll-margin-block-end: 5em;
  }
  .panel .barred {
    padding: 0;
    border: 0;
  }
  .barred p {
    margin-block-end: 0.4em;
  }
  .typed .row {
    flex-wrap: nowrap;
    align-items: end;
  }
  .typed .field {
    flex: 1;
  }
  .typed .field b {
    color: inherit;
    font-size: 1em;
  }
`;
