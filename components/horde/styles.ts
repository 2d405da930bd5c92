import { css } from 'lit';

export const styles = css`
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 1em;
    font-variant-numeric: lining-nums;
  }
  .title b {
    font-size: 1.2em;
  }
  .stack > [part='crowd'] {
    max-width: 26em;
    margin-inline: auto;
  }
  .row {
    align-items: end;
  }
  .field {
    flex: 3 1 7em;
  }
  .row button {
    flex: 1 1 auto;
  }
  .result {
    --_die-size: 2em;
    text-align: center;
  }
  [part='total'] {
    margin-inline-start: 0.2em;
    font-size: 2em;
    font-variant-numeric: lining-nums;
    vertical-align: middle;
    white-space: nowrap;
  }
`;
