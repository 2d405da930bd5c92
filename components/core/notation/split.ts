import type { Entrant, Formation } from '../combat/setup.ts';
import { checkLimit, MAX_COMBATANTS } from '../limits.ts';
import { isTags } from './character.ts';
import { findRatings, isRated } from './cliches.ts';
import { FIGHT_TAGS } from './entrants.ts';
import { readLabels } from './labels.ts';
import { asTyped, type Line, RULE } from './lines.ts';
import { bracketed, isProse, isSentence, readHorde, splitName, usualShape } from './shapes.ts';
import { findTag, phrase, pieces, takeTags } from './tags.ts';

/** The lines that seem to be one sheet. */
export interface Block {
  lines: Line[];
  group?: Entrant['group'];
}

const GROUP = /^(?:an? )?(?:(team|mob|(?:ritual )?circle)(?: (\d+))?|alone)(?: ?:| of(?= \d)|$) ?/i;
const AS_GROUP = /^(.*?),? as an? (team|mob|(?:ritual )?circle)\b(.*)$/i;
const SEVERAL = /\d (?:\w+ )?each[,)\]]|[)\]] (?:each|[x×] ?\d+)\b|^\d+ ?[x×] /i;

/** Part of a line, as a line. */
export function partOf(line: Line, text: string): Line {
  return text === line.text ? line : { ...line, text, source: asTyped(text) };
}

function withoutTags(text: string): string {
  return takeTags(text, { name: null, cliches: [] }, FIGHT_TAGS);
}

/** Parts a line that holds several combatants. In a team's line, each nameless cliché is a member. */
function splitLine(text: string, grouped: boolean): string[] {
  const found: string[] = [];
  let current = '';
  let unplaced = '';
  let ratings = 0;
  let named = false;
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
    const hasName = usualShape(words).search(/:[^()[\]]*\p{L}|:.?\p{Co}/u) > 0 && !horde;
    const several = horde || SEVERAL.test(words);
    const parted = joined || /^[,;]/.test(unplaced);
    const starts =
      hasName ||
      (several && (joined || !named)) ||
      whole ||
      (!named && (grouped || (joined && ratings === 1)));
    if (ratings && parted && starts && !readLabels({ text: words } as Line)[0]!.label) {
      found.push(current);
      current = unplaced.replace(/^[,;]? ?(?:(?:and|[&+]) )?/i, '');
      ratings = 0;
    } else current += unplaced;
    if (!ratings++) [named, whole] = [hasName, horde || (several && !hasName && grouped)];
    unplaced = '';
  }
  return [...found, current + unplaced];
}

type Kind = 'list' | 'crowd' | 'title' | 'other';

function kindOf(line: Line): Kind {
  const parts = readLabels(line);
  const [{ label, text }] = parts as [(typeof parts)[0]];
  if (label === 'name') return 'title';
  if (label) return parts.some((part) => part.label === 'cliches') ? 'list' : 'other';
  if (parts.some((part) => /^(?:cliches|description)$/.test(part.label ?? '')) && !isRated(text))
    return 'title';
  if (isTags(text, FIGHT_TAGS)) return 'other';
  const rest = usualShape(withoutTags(text));
  if (isRated(rest)) return isProse(rest) ? 'other' : SEVERAL.test(text) ? 'crowd' : 'list';
  if (bracketed(rest) && !/^[^,:]+ (?:[7-9]|\d\d)$/.test(rest)) return 'list';
  if (readHorde(rest)) return 'crowd';
  return isSentence(rest) || /: |^\(/.test(rest) ? 'other' : 'title';
}

/**
 * Guesses where each sheet begins: at `---`, at a name, and at a line of clichés that no name above it claims.
 * `Team:`, `Mob:` and `Circle:` group the rest of their line or, on a line of their own, the sheets below.
 */
export function splitSheets(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  const groups = new Map<unknown, Entrant['group']>();
  let standing: Entrant['group'];
  let block: Block | undefined;
  /** What the open block has so far, and whether it would take another line of clichés. */
  let rated = false;
  let titled = false;
  let spaced = false;
  let takesMore = false;
  let inSection = false;
  let before = '';

  const add = (line: Line, kind: Kind, group: Entrant['group'], next: Line | undefined): void => {
    const parts = readLabels(line);
    const { label } = parts[0]!;
    const last = parts.at(-1)!;
    const shape = usualShape(withoutTags(parts[0]!.text));
    const hasName =
      kind === 'list' && !label && !!splitName(shape)?.[1] && isRated(shape) && !(line.bullet && takesMore);
    const wraps =
      rated &&
      !line.bullet &&
      !line.apart &&
      /(?:,| and)$|[)\]], [^()[\]:.]+$/.test(before) &&
      !findTag(pieces(before).at(-1)!, FIGHT_TAGS);
    const held = wraps || (inSection && (line.bullet || !line.apart));
    let starts = false;
    if (kind === 'crowd') starts = !held && (rated || !titled || !line.bullet);
    else if (kind === 'list' && !label)
      starts = rated && !held && (hasName || !takesMore || (line.apart && !spaced));
    else if (kind === 'title' && rated) {
      const introduces =
        next &&
        (/^(?:cliches|description)$/.test(readLabels(next)[0]!.label ?? '') || (line.apart && !line.bullet));
      const capitals = /^[^\p{Ll}]/u.test(line.text) && /(?:^| )[^\p{Ll} ][^ ]*$/u.test(line.text);
      starts =
        !!label ||
        parts.length > 1 ||
        (!(held && !introduces) && (!!introduces || (!line.bullet && (!titled || (capitals && !!next)))));
    }
    if (starts || !block) {
      blocks.push((block = group ? { lines: [], group } : { lines: [] }));
      checkLimit(blocks.length, MAX_COMBATANTS, 'combatants');
      rated = spaced = inSection = false;
      titled = kind === 'title' || !!label;
    } else spaced ||= line.apart;
    block.lines.push(line);
    if (last.label)
      inSection =
        last.label !== 'cliches' && (!last.value || (last.label === 'companion' && !isRated(last.text)));
    else if (line.apart && !line.bullet) inSection = false;
    if (
      kind === 'crowd' ||
      (kind === 'list' && !(inSection && !label)) ||
      parts.some((part) => part.label === 'cliches')
    ) {
      const ratings = findRatings(withoutTags(line.text)).length;
      rated ||= !label || ratings > 0;
      takesMore = titled && kind !== 'crowd' && !hasName && ratings < 2 && !wraps;
    }
    before = line.text;
  };

  lines.forEach((line, index) => {
    const text = line.text.replace(AS_GROUP, '$2: $1$3');
    const [heading = '', word, number] = GROUP.exec(text) ?? [];
    let group = standing;
    if (heading) {
      const kind = word?.toLowerCase().replace('ritual ', '') as Formation | undefined;
      const key = number ? `${kind} ${number}` : index;
      if (kind && !groups.has(key)) groups.set(key, { kind, id: groups.size });
      group = groups.get(key);
      standing = heading === text ? group : undefined;
    }
    if (heading || text === RULE) block = undefined;
    if (heading === text || text === RULE) return;
    const rest = partOf(line, text.slice(heading.length));
    const kind = kindOf(rest);
    const parts = readLabels(rest);
    const several =
      kind !== 'other' &&
      parts.length === 1 &&
      !parts[0]!.label &&
      !(block && (inSection || (titled && !rated)));
    const texts = several ? splitLine(rest.text, !!heading) : [rest.text];
    texts.forEach((piece, place) => {
      if (place) block = undefined;
      const part = partOf(rest, piece);
      add(part, texts[1] ? kindOf(part) : kind, group, lines[index + 1]);
    });
  });
  return blocks;
}
