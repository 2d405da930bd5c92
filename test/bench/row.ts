/** One line of the results. A file named `*.bench.ts` exports, as its default, a function that returns some. */
export interface Row {
  /** What was timed: `First exact distribution of 40d6`. */
  work: string;
  /** Our figure, with its unit. */
  ours: string;
  /** The other library's, with its name and how many times faster we are. */
  peer?: string;
  /** Left out for a figure that is only reported. */
  goal?: string;
  met?: boolean;
}

const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: value < 100 ? 2 : 3 });

export const milliseconds = (time: number): string => `${figure(time)} ms`;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** A row for two times. `goal` is how many times faster ours should be. */
export function race(
  work: string,
  ours: number,
  peer: string,
  theirs: number,
  goal?: number,
  unit = milliseconds,
): Row {
  return {
    work,
    ours: unit(ours),
    peer: `${peer}: ${unit(theirs)} (${figure(theirs / ours)}×)`,
    ...(goal && { goal: `${goal}×`, met: theirs / ours >= goal }),
  };
}
