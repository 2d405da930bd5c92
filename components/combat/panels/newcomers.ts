import type { Entrant } from '../../core/combat/setup.ts';
import { RisusError } from '../../core/error.ts';
import { parseSheets } from '../../core/notation/sheets.ts';

/** Reads some combatants who are all on one side. If any cannot be read, none is. */
export function readNewcomers(text: string): Entrant[] {
  const guesses = parseSheets(text);
  const unread = guesses.find(({ error }) => error);
  if (unread) throw new RisusError(unread.error!);
  if (!guesses.length) throw new RisusError('Name somebody first, such as Ogre (4) or 40 goblins.');
  if (guesses.some(({ side }) => side !== guesses[0]!.side)) {
    throw new RisusError('These all join one side, so leave out the “vs”.');
  }
  return guesses.flatMap(({ entrants }) => entrants);
}
