import { isRated } from './cliches.ts';
import { FIGHT_TAGS } from './entrants.ts';
import { labelOf } from './labels.ts';
import { readHorde, usualShape } from './shapes.ts';
import { findTag, phrase, pieces } from './tags.ts';

/** One text for several alike: `3 Dock Toughs (2 each)`, `Guard (2) x3`. */
export const SEVERAL = /\d (?:\w+ )?each[,)\]]|[)\]] (?:each|[x×] ?\d+)\b|^\d+ ?[x×] /i;

/** Parts a line that holds several combatants. In a team's line, each nameless cliché is a member. */
export function splitLine(text: string, grouped: boolean): string[] {
  const found: string[] = [];
  let current = '';
  // The words since the last rating, which go to whichever combatant the next rating belongs to.
  let unplaced = '';
  let ratings = 0;
  let named = false;
  // The current combatant can take no more clichés.
  let whole = false;
  for (const piece of pieces(text)) {
    const horde = !!readHorde(phrase(piece));
    if (findTag(piece, FIGHT_TAGS) || /^[ =]*[FMTSC] ?\(/.test(piece)) {
      current += unplaced + piece;
      unplaced = '';
      continue;
    }
    unplaced += piece;
    if (!horde && !isRated(usualShape(piece))) continue;
    const words = phrase(unplaced);
    const joined = /^,? (?:and|[&+]) /i.test(unplaced);
    const hasName = usualShape(words).search(/:[^:()[\]]*[\p{L}\p{Co}]/u) > 0 && !horde;
    const several = horde || SEVERAL.test(words);
    const parted = joined || /^[,;]/.test(unplaced);
    const starts =
      hasName ||
      (several && (joined || !named)) ||
      whole ||
      (!named && (grouped || (joined && ratings === 1)));
    if (ratings && parted && starts && !labelOf(words)) {
      found.push(current);
      current = unplaced.replace(/^[,;]? ?(?:(?:and|[&+]) )?/i, '');
      ratings = 0;
    } else current += unplaced;
    if (!ratings++) [named, whole] = [hasName, horde || (several && !hasName && grouped)];
    unplaced = '';
  }
  return [...found, current + unplaced];
}
