import { css } from 'lit';

/** Nothing here adds height, so that the lines of a paragraph stay evenly spaced. */
export const styles = css`
  .inline {
    position: relative;
    max-width: 100%;
    margin: 0;
    padding: 0 0.3em;
    border: 0;
    border-radius: calc(var(--_radius) / 2);
    background: var(--_tint);
    box-shadow: inset 0 -0.09em var(--_accent-text);
    color: inherit;
    font: inherit;
    line-height: 1.2;
    text-align: inherit;
    cursor: pointer;
    touch-action: manipulation;
    user-select: text;
  }
  /* A small die showing three. */
  .inline::before {
    --pip: radial-gradient(circle, currentColor 0.065em, transparent 0.085em) no-repeat;
    content: '';
    display: inline-block;
    width: 0.66em;
    height: 0.66em;
    margin: -0.08em 0.3em -0.08em 0;
    border: 1px solid;
    border-radius: 0.2em;
    background: var(--pip), var(--pip), var(--pip);
    background-position:
      -0.17em 0.17em,
      0 0,
      0.17em -0.17em;
    color: var(--_accent-text);
    transition: rotate 0.15s;
  }
  .inline:hover::before {
    rotate: 20deg;
  }
  [part='total'] {
    white-space: nowrap;
  }
  @media (pointer: coarse) {
    .inline::after {
      content: '';
      position: absolute;
      inset: -0.4em 0;
    }
  }
  @media (forced-colors: active) {
    .inline {
      border: 1px solid;
    }
  }
  @media print {
    .inline {
      all: unset;
    }
    .inline::before {
      content: none;
    }
  }
`;
