import type { Character } from '../character/character.ts';
import { hordeDice } from '../character/horde.ts';
import { startFight } from '../combat/resolve.ts';
import type { Ruleset } from '../combat/ruleset.ts';
import type { FightSetup } from '../combat/setup.ts';
import { forecast } from './forecast.ts';
import type { Job } from './job.ts';
import type { Sampling } from './simulate.ts';
import type { Tactics } from './tactics.ts';

export interface HordeLimit {
  /** The largest horde that the party beats often enough, or 0 if there is none. */
  heads: number;
  dice: number;
  /** Whether the chance at this size or the next is within the margin of error of the mark. */
  close: boolean;
}

export const THREE_IN_FOUR = 0.75;

/** The most heads that still make this many dice, by asking the rule. */
function mostHeads(dice: number): number {
  let [low, high] = [0, Number.MAX_SAFE_INTEGER + 1];
  while (high - low > 1) {
    const middle = low + Math.floor((high - low) / 2);
    if (hordeDice(middle) > dice) high = middle;
    else low = middle;
  }
  return low;
}

/** The foes' first horde. */
export function hordeIn({ sides }: FightSetup): Character | undefined {
  return sides
    .slice(1)
    .flatMap(({ entrants }) => entrants)
    .find(({ sheet }) => sheet.heads !== undefined)?.sheet;
}

/** Resizes the foes' horde, or puts one in their place if they have none. */
function withHorde(setup: FightSetup, heads: number): FightSetup {
  const horde = hordeIn(setup);
  if (!horde) {
    return {
      ...setup,
      sides: [setup.sides[0]!, { entrants: [{ sheet: { name: 'Horde', cliches: [], heads } }] }],
    };
  }
  const sides = setup.sides.map((side) => ({
    ...side,
    entrants: side.entrants.map((entrant) =>
      entrant.sheet === horde ? { ...entrant, sheet: { ...horde, heads } } : entrant,
    ),
  }));
  return { ...setup, sides };
}

/** How large a horde the first side beats three times in four, or as often as `chance` says. */
export function* hordeLimit(
  setup: FightSetup,
  rules: Ruleset,
  options: string | readonly string[] = [],
  { chance = THREE_IN_FOUR, ...settings }: { chance?: number } & Sampling & Tactics = {},
): Job<HordeLimit> {
  const close = new Set<number>();

  function* beats(dice: number): Job<boolean> {
    const job = forecast(
      startFight(withHorde(setup, mostHeads(dice)), rules, options).state,
      rules,
      settings,
    );
    for (;;) {
      const { done, value: soFar } = job.next();
      if (soFar) {
        const lead = soFar.wins[0]! - chance;
        if (done && Math.abs(lead) < soFar.margin) close.add(dice);
        // Most sizes are far from the mark, and a few fights show which side of it they fall.
        if (done || Math.abs(lead) > 2 * soFar.margin) return lead >= 0;
      }
      yield;
    }
  }

  let [beaten, unbeaten] = [0, hordeDice(Number.MAX_SAFE_INTEGER) + 1];
  while (unbeaten - beaten > 1) {
    // Small hordes are quicker to fight, and likelier to be the answer.
    const dice = Math.min(2 * beaten + 2, Math.floor((beaten + unbeaten) / 2));
    if (yield* beats(dice)) beaten = dice;
    else unbeaten = dice;
  }
  return {
    heads: beaten && mostHeads(beaten),
    dice: beaten,
    close: close.has(beaten) || close.has(unbeaten),
  };
}
