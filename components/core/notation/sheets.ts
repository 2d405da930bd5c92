import type { Entrant } from '../combat/setup.ts';
import { RisusError } from '../error.ts';
import { checkLimit, MAX_COMBATANTS } from '../limits.ts';
import { readEntrants } from './entrants.ts';
import { splitSides } from './fight.ts';
import { type Line, readLines } from './lines.ts';
import { splitSheets } from './split.ts';

/** Some pasted lines that seem to be one sheet. */
export interface Guess {
  /** As typed, without the blank ones. */
  lines: string[];
  /** Counts from 0, and goes up at each `vs` and at a heading such as `Foes:`. */
  side: number;
  group?: Entrant['group'];
  /** Several for `3 Dock Toughs (2 each)`, and none if the lines cannot be read. */
  entrants: Entrant[];
  /** What the lines say of the whole side: how many feet away it is, and its drama pool. */
  at?: number | undefined;
  pips?: number | undefined;
  /** Why the lines cannot be read. */
  error?: string;
}

function guessFrom(lines: readonly Line[], side: number, group: Entrant['group']): Guess {
  const guess: Guess = {
    lines: lines.map(({ source }) => source),
    side,
    entrants: [],
    ...(group && { group }),
  };
  try {
    return { ...guess, ...readEntrants(lines, group) };
  } catch (error) {
    if (error instanceof RisusError) return { ...guess, error: error.message };
    throw error;
  }
}

/** Reads any number of pasted sheets. One that cannot be read does not spoil the others. Only a limit throws. */
export function parseSheets(text: string): Guess[] {
  return guessSheets(readLines(text));
}

export function guessSheets(lines: readonly Line[]): Guess[] {
  const guesses = splitSides(lines).flatMap((sideLines, side) =>
    splitSheets(sideLines).map((block) => guessFrom(block.lines, side, block.group)),
  );
  checkLimit(guesses.flatMap(({ entrants }) => entrants).length, MAX_COMBATANTS, 'combatants');
  return guesses;
}

function reread(lines: readonly string[], { side, group }: Guess): Guess {
  return guessFrom(readLines(lines.join('\n')), side, group);
}

/** Corrects a guess: its line number `at`, counted from 0, begins another sheet. */
export function splitGuess(guess: Guess, at: number): [Guess, Guess] {
  return [reread(guess.lines.slice(0, at), guess), reread(guess.lines.slice(at), guess)];
}

/** Corrects two guesses: they are one sheet. */
export function joinGuesses(first: Guess, second: Guess): Guess {
  return reread([...first.lines, ...second.lines], first);
}
