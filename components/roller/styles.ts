import { css } from 'lit';

/**
 * Nothing here adds height, so that the lines of a paragraph stay evenly spaced. The button's die is a
 * background, because a pseudo-element on each of 1,000 rollers is slow to lay out.
 */
export const styles = css`
  .inline {
    --pip: radial-gradient(circle, var(--_on-accent) 0.08em, #0000 0.11em);
    position: relative;
    max-width: 100%;
    margin: 0;
    padding: 0 0.3em 0 1.45em;
    border: 0;
    border-radius: calc(var(--_radius) / 2);
    background:
      var(--pip) -0.25em 0.25em,
      var(--pip) 0 0,
      var(--pip) 0.25em -0.25em,
      linear-gradient(var(--_accent) 0 0) var(--_tint);
    background-repeat: no-repeat;
    background-size: 1.15em 100%;
    color: inherit;
    font: inherit;
    line-height: 1.2;
    text-align: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  .inline:hover {
    box-shadow: 0 0 0 1px var(--_accent);
  }
  /* Absolute would escape from a scrolling pane, and lengthen the page. */
  .unseen:not(:empty) {
    position: fixed;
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
      padding-left: 0.3em;
      border: 1px solid;
    }
  }
  @media print {
    .inline {
      all: unset;
    }
  }
`;
