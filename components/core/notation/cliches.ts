import type { Cliche } from '../character/character.ts';
import { checkPool } from '../dice/pool.ts';
import { RisusError } from '../error.ts';
import { reveal } from './lines.ts';
import { DICE, quote, ratingFrom } from './rating.ts';
import { addNote, type Draft, phrase, pieces, type Tag, takeTag } from './tags.ts';

/** How a skill begins. Any other text beside a rating is the cliché's scope. */
export const SKILL =
  '(?:Academic|Alchemy|Artistic|Environment Survival|Game|Sport|Trade|Athletics|Combat|Disguise|Driving|Healing|Languages|Linguistics|Lockpick|Mechanic|Perception|Persuasion|Pickpocket|Piloting|Riding|Stealth|Survival)\\b';
const IS_SKILL = /* @__PURE__ */ new RegExp(`^${SKILL}(?: ?[-–—(/:]|$)`);
const EACH = 'each|apiece|chacun|cada uno|cada|ciascuno|jeweils';
export const CONJUNCTION = '(?:[Aa]nd|[Oo]r|[Uu]nd|[Oo]der|sowie|et|ou|ed|oppure|[yeou]|AND|OR|UND|ET|OU)';
const INNER = '(?:[^()[\\]{}]|\\([^()]*\\))*';

/** A bracketed rating, which is not a year. It captures the bracket, `DICE`, dice left, and remarks. */
const RATING = /* @__PURE__ */ new RegExp(
  `([([{])(?!(?:1[1-9]|20)\\d\\d\\)) ?${DICE.source}(?:(?: ?/ ?| of )(\\d+))?(?:(?: ?[,;:] ?| [-–] | (?=${SKILL}|${EACH}|(?:in )?total|physical|inappropriate|double.pump))((?:\\d+ )?[\\p{L}\\p{Co}]${INNER}))? ?[)\\]}](?![>"]\\B|>)`,
  'giu',
);
/** What was meant as a rating, but is none: `(4x8),`, `(3+1)`, or `(3` left open. */
const BAD_RATING =
  /[([{] ?[-+−]?(?!\d\d+ ?\p{L}{2}|\d(?:st|nd|rd|th|['’]))(?:[\d?][^()[\]{}]*|(?<=\( ?)(?:one|two|three|four|five|six|)(?=\)))(?:[)\]}] ?(?:[,;]|\.?$|and )|$)/u;
const TRACK =
  /(?:(?: ?(?:\[ ?x? ?\]|[☐□○☒]))+(?: ?[([]\d[)\]])*|(?: ?[([]\d[)\]]){1,9}(?= out\b)|(?: ?\(\d\)){1,9} ?\([01]\))(?: out\b)?/iy;
const ASIDE = /* @__PURE__ */ new RegExp(` ?(?:[-–:] )?[([](${INNER})[)\\]]`, 'y');
const SEPARATOR = /* @__PURE__ */ new RegExp(
  `^ ?(?:(?:[,;|/&+•·、]|\\.(?= |$)) ?)+(?:${CONJUNCTION} )?|^ (?:${CONJUNCTION}|plus|[YEO]) `,
);
/** A name that has swallowed a cliché whose brackets went wrong: `Cook 3, Liar`, `Cook 3), Liar`, `Cook (`. */
const SWALLOWED = /^[^([]* <?[1-6][)\]>]?[,;] \p{Lu}|[([]$/u;

export function findRatings(text: string): RegExpExecArray[] {
  return isRated(text) ? [...text.matchAll(RATING)] : [];
}

export function isRated(text: string): boolean {
  return text.search(RATING) >= 0;
}

export function unclear(text: string, cause: string): RisusError {
  return new RisusError(`${quote(reveal(text))} ${cause}`);
}

export function hasBadRating(text: string): boolean {
  return BAD_RATING.test(text);
}

export function refuseBadRating(text: string): void {
  const bad = BAD_RATING.exec(text);
  if (bad) {
    // It was passed over as a year, but is no part of a name.
    checkPool({ dice: Number(/^.(\d{4})\)/.exec(bad[0])?.[1] ?? 0), sides: 6 });
    const shown = text.slice(Math.max(0, bad.index - 40), bad.index + bad[0].length);
    throw unclear(shown, 'has a rating that is not a number of dice. Try Viking (4) or Ettin (3d10).');
  }
}

/** Parts a list at its commas, but not at those in brackets. */
export function listed(text: string): string[] {
  const items = [''];
  for (const piece of pieces(text)) {
    if (/^[,;|•·]/.test(piece)) items.push(piece.slice(1));
    else items[items.length - 1] += piece;
  }
  return items.flatMap((item) => item.trim().replace(/\.$/, '') || []);
}

/** Gives a cliché the text beside it, as skills or as its scope. */
export function describe(cliche: Cliche, typed: string): void {
  const text = typed.replace(/^ ?[-–—:=]{0,2} ?/, '').trim();
  const items = listed(text);
  if (!/[\p{L}\p{Co}\p{Emoji}]/u.test(text)) return;
  if (items.every((item) => IS_SKILL.test(item))) (cliche.skills ??= []).push(...items);
  else cliche.scope = cliche.scope ? `${cliche.scope} ${text}` : text;
}

/** Applies a remark such as `physical`, and says whether it was one. */
function takeMark(words: string, cliche: Cliche): boolean {
  const word = words.toLowerCase();
  if (word === 'physical' || word === 'inappropriate') return (cliche[word] = true);
  return /^double[ -]?pump(?:ed)?$/.test(word) && (cliche.doublePump = true);
}

function clicheFrom(name: string, rating: RegExpExecArray, draft: Draft, tags: readonly Tag[]): Cliche {
  const [whole, bracket, count, size, reading, other, remarks = ''] = rating;
  if (!/^\(.*\)$|^[[{].*[\]}]$/.test(whole)) {
    throw unclear(whole, 'mixes its brackets. Write (4), or [4] for a double pump.');
  }
  const { dice, sides, reading: read } = checkPool(ratingFrom(count, size, reading));
  if (read === 'emergency') {
    throw unclear(whole, 'is no cliché: everyone has the emergency die already. Try Viking (4).');
  }
  const cliche: Cliche = { name, dice, sides, doublePump: bracket !== '(' };
  if (read) cliche.reading = read;
  // People write both 3/4 and 4/3. The greater can only be the rating.
  if (other) {
    cliche.dice = checkPool({ dice: Math.max(dice, Number(other)), sides }).dice;
    if (dice !== Number(other)) cliche.lost = Math.abs(dice - Number(other));
  }
  const rest = pieces(remarks).filter((piece) => {
    const [, number, word] = /^(?:(\d+) (?:dic?e )?)?(\w+)$/.exec(phrase(piece).toLowerCase()) ?? [];
    if (number && (word === 'lost' || word === 'unhealable')) cliche[word] = Number(number);
    else if (takeMark(phrase(piece), cliche)) return false;
    else if (new RegExp(`^(?:${EACH})$`, 'i').test(phrase(piece))) draft.each = true;
    else
      return (
        !/^(?:in )?total(?: dice)?$/i.test(phrase(piece)) &&
        !takeTag(word === 'poison' ? 'poison hazard' : piece, draft, tags)
      );
    return false;
  });
  describe(cliche, rest.join('').replace(/^[,;]/, ''));
  if ((cliche.lost ?? 0) > cliche.dice) throw unclear(`${name} ${whole}`, 'has lost more dice than it has.');
  return cliche;
}

/** Where the last sentence, or failing that the last clause, of a text begins. */
function lastBreak(text: string, commas: boolean): number {
  const stop = [...text.matchAll(/; |\p{Ll}{4}\. /gu)].at(-1);
  if (stop) return stop.index + stop[0].length;
  return commas ? text.lastIndexOf(',') + 1 : 0;
}

/**
 * Reads a line of clichés, splitting it at the ratings, since names hold commas too.
 * Returns what follows a last separator: a note, or the start of a name that wraps.
 */
export function readCliches(typed: string, draft: Draft, tags: readonly Tag[]): string {
  const text = typed.replace(/[“«] ?([^“”«»]+\d[)\]]) ?[”»]/g, '$1');
  let last: Cliche | undefined;
  let from = 0;
  let searched = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = from;
    return pattern.exec(text);
  };
  for (const rating of findRatings(text)) {
    if (rating.index < from) continue;
    let name = text.slice(from, rating.index);
    // `Gangs of (1d6) Urchins (2)`
    if (name.endsWith(' of ') && /^ \p{L}/u.test(text.slice(rating.index + rating[0].length))) continue;
    if (last) {
      if (!last.name) throw unclear(text, 'starts with a rating. Put each after its name, as in Viking (4).');
      // In capitals, `Y` can only be told from a name by the capitals around it.
      const parted = SEPARATOR.exec(/\p{Ll}/u.test(last.name) ? name : name.slice(0, 40).toLowerCase());
      const opening = name.slice(0, 40);
      const lower = /^[ :–—-]*\p{Ll}/u.test(opening) && /^\p{Lu}/u.test(last.name);
      const scoped = !parted && (lower || /^ ?[:–—-]/.test(opening) || IS_SKILL.test(opening.trim()));
      // In `Viking (4) - swings two (2) axes`, the second bracket is part of the scope.
      if (
        scoped &&
        lower &&
        !/(?:[,;.]|and) \p{Lu}/u.test(text.slice(Math.max(from, searched), rating.index))
      ) {
        if (/^ \p{Ll}+ $/u.test(name))
          throw unclear(
            text,
            'may list more than one cliché. Put a comma between them, or a dash before a scope.',
          );
        searched = rating.index;
        continue;
      }
      name = name.slice(parted?.[0].length);
      const start = lastBreak(name, scoped || /^[^,:]{1,24}: \d/.test(name));
      const between = name.slice(0, start).replace(/[,;] ?$/, '');
      if (scoped) describe(last, between);
      else if (between) addNote(draft, between.trim());
      name = name.slice(start).replace(/^ ?(?:[-–—] |and )/, '');
    }
    name = name.replace(/(?: ?[:=–—]| -|\.{4,99})? ?$/, '').trim();
    if (/^= ?F/i.test(name))
      throw unclear(text, 'needs all five columns, such as =F(6) M(4) T(1) S(3) C(1).');
    if (!name && last)
      throw unclear(text, 'has two ratings in a row. Give each cliché one, as in Viking (4).');
    refuseBadRating(`${name} …`);
    if (SWALLOWED.test(name))
      throw unclear(name, 'seems to hold a rating with a bracket missing. Try Viking (4), Cook (3).');
    last = clicheFrom(name, rating, draft, tags);
    draft.cliches.push(last);
    from = rating.index + rating[0].length;
    const track = take(TRACK)?.[0] ?? '';
    const marked = track.match(/[x☒]/gi)?.length;
    if (marked) last.lost = Math.min(marked, last.dice);
    from += track.length;
    for (let aside; (aside = take(ASIDE)) && aside[0].search(RATING) !== aside[0].search(/[([]/);) {
      if (!takeMark(aside[1]!, last)) describe(last, aside[1]!);
      from += aside[0].length;
    }
  }
  const tail = text.slice(from);
  const parted = SEPARATOR.exec(`${tail} `);
  if (parted) return tail.slice(parted[0].length).trim();
  if (/^ at \d/.test(tail))
    throw unclear(tail.trim(), 'is not a distance in a fight. Try Archer (4) vs Orc (3) at 400 ft.');
  if (last) describe(last, tail);
  return '';
}
