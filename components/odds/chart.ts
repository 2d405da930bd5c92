import type { ReactiveControllerHost } from 'lit';

/** What a chart asks of the element that shows it. */
export interface ChartHost {
  element: ReactiveControllerHost;
  /** Makes a change and redraws. A refusal is shown under the chart. */
  attempt(change: () => void): void;
  announce(words: string): void;
}

export interface Chart {
  view(): unknown;
  /** Whether it is still working. */
  readonly busy?: boolean;
  /** Stops its work, as it is about to be replaced. */
  release?(): void;
}
