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

/** Ten times the input may cost ten times as much, and half as much again for noise. */
const MOST_GROWTH = 15;

export interface Cost {
  ms: number;
  bytes: number;
}

/** A row for what some work costs at its usual size, and at ten times that. */
export function growth(work: string, usual: Cost, tenfold: Cost): Row {
  const [time, memory] = [tenfold.ms / usual.ms, tenfold.bytes / usual.bytes];
  return {
    work,
    ours: `${milliseconds(usual.ms)} and ${milliseconds(tenfold.ms)} (${figure(time)}×); ${figure(usual.bytes / 1000)} kB and ${figure(tenfold.bytes / 1000)} kB (${figure(memory)}×)`,
    goal: `Under ${MOST_GROWTH}×`,
    met: Math.max(time, memory) < MOST_GROWTH,
  };
}

/** `Parse a sheet of # clichés` with both sizes in place of the `#`. */
export const sized = (work: string, size: number): string =>
  work.replace('#', `${figure(size)} and ${figure(10 * size)}`);
