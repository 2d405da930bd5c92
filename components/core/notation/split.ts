import type { Entrant, Formation } from '../combat/setup.ts';
import { checkLimit, MAX_COMBATANTS } from '../limits.ts';
import { findRatings, hasBadRating, isRated } from './cliches.ts';
import { FIGHT_TAGS } from './entrants.ts';
import { labelOf, readLabels } from './labels.ts';
import { type Line, partOf, RULE } from './lines.ts';
import {
  bracketed,
  isNumberedName,
  isProse,
  isSentence,
  readHorde,
  splitName,
  usualShape,
} from './shapes.ts';
import { SEVERAL, splitLine } from './split-line.ts';
import { findTag, pieces, withoutTags } from './tags.ts';

const GROUP = /^(?:an? )?(?:(team|mob|(?:ritual )?circle)(?: (\d+))?|alone)(?: ?:| of(?= \d)|$) ?/i;
const AS_GROUP = /^(.*?),? as an? (team|mob|(?:ritual )?circle)\b(.*)$/i;
const NEUTRAL = /^([\d,]+) neutral ([^:()]+)$/;
const OPENS_SHEET = /^(?:cliches|description)$/;

/** A list of clichés, one with a name before it, a horde or several alike, a name, or anything else. */
type Kind = 'list' | 'named' | 'crowd' | 'title' | 'other';

function kindOf(line: Line): Kind {
  const parts = readLabels(line);
  const { label, text } = parts[0]!;
  if (label === 'name') return 'title';
  if (label) return parts.some((part) => part.label === 'cliches') ? 'list' : 'other';
  if (parts.some((part) => OPENS_SHEET.test(part.label ?? '')) && !isRated(text)) return 'title';
  const rest = usualShape(withoutTags(text, FIGHT_TAGS));
  if (isRated(rest)) {
    if (isProse(rest)) return 'other';
    return SEVERAL.test(text) ? 'crowd' : splitName(rest) ? 'named' : 'list';
  }
  if ((bracketed(rest) && !isNumberedName(rest)) || (hasBadRating(rest) && !isSentence(rest))) return 'list';
  if (readHorde(rest)) return 'crowd';
  return !rest || isSentence(rest) || /: |^\(/.test(rest) ? 'other' : 'title';
}

/** The lines that seem to be one sheet. */
export class Block {
  readonly lines: Line[] = [];
  readonly group: Entrant['group'];
  #rated = false;
  /** It opened with a name or a label, so its clichés may take a line each. */
  #titled = false;
  #takesMore = false;
  /** It has blank lines inside it, so another one means nothing. */
  #spaced = false;
  /** Under a heading such as `Equipment:`, whose lines are not combatants. */
  #inSection = false;

  constructor(group: Entrant['group']) {
    this.group = group;
  }

  /** The next line is certainly part of this sheet, whatever it holds. */
  get claimsNext(): boolean {
    return this.#inSection || (this.#titled && !this.#rated);
  }

  #holds({ bullet, apart }: Line): boolean {
    const above = this.lines.at(-1)!;
    if (this.#inSection && (bullet || !(apart || above.bullet))) return true;
    const dangles = /(?:,| and)$|[)\]], [^()[\]:.]+$/.test(above.text);
    return dangles && !bullet && !apart && !findTag(pieces(above.text).at(-1)!, FIGHT_TAGS);
  }

  endsBefore(line: Line, kind: Kind, next: Line | undefined): boolean {
    if (!this.#rated) return kind === 'crowd' && this.#titled && !line.bullet && !this.#holds(line);
    if (kind === 'other') return false;
    if (kind === 'title') {
      if (readLabels(line).some(({ label }) => label)) return true;
      if (next && (OPENS_SHEET.test(labelOf(next.text) ?? '') || (line.apart && !line.bullet))) return true;
      const capitals = /^\P{Ll}/u.test(line.text) && /^\P{Ll}/u.test(line.text.split(' ').at(-1)!);
      return !line.bullet && !this.#holds(line) && (!this.#titled || (capitals && !!next));
    }
    if (labelOf(line.text) || this.#holds(line)) return false;
    if (kind === 'crowd' || (kind === 'named' && !line.bullet)) return true;
    return !this.#takesMore || (line.apart && !this.#spaced);
  }

  add(line: Line, kind: Kind): void {
    const parts = readLabels(line);
    const { label, value, text } = parts.at(-1)!;
    const first = this.lines.push(line) === 1;
    if (first) this.#titled = kind === 'title' || !!parts[0]!.label;
    else this.#spaced ||= line.apart;
    const underHeading = this.#inSection && !label && this.#rated;
    if (label) this.#inSection = label !== 'cliches' && (!value || (label === 'companion' && !isRated(text)));
    else if (!line.bullet && (line.apart || this.lines.at(-2)?.bullet)) this.#inSection = false;

    const labelled = parts.some((part) => part.label === 'cliches');
    if (underHeading || (!labelled && (kind === 'title' || kind === 'other'))) return;
    const ratings = findRatings(withoutTags(line.text, FIGHT_TAGS)).length;
    this.#rated ||= !labelled || ratings > 0;
    this.#takesMore = this.#titled && kind !== 'crowd' && (kind !== 'named' || line.bullet) && ratings < 2;
  }
}

/**
 * Guesses where each sheet begins: at `---`, at a name, and at a line of clichés that no name above it claims.
 * `Team:`, `Mob:` and `Circle:` group the rest of their line or, on a line of their own, the sheets below.
 */
export function splitSheets(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  const groups = new Map<unknown, Entrant['group']>();
  let standing: Entrant['group'];
  let open: Block | undefined;
  lines.forEach((line, index) => {
    const text = line.text.replace(AS_GROUP, '$2: $1$3').replace(NEUTRAL, '$1 $2, neutral');
    const [heading = '', word, number] = GROUP.exec(text) ?? [];
    let group = standing;
    if (heading) {
      const kind = word?.toLowerCase().replace('ritual ', '') as Formation | undefined;
      const key = number ? `${kind} ${number}` : index;
      if (kind && !groups.has(key)) groups.set(key, { kind, id: groups.size });
      group = groups.get(key);
      standing = heading === text ? group : undefined;
    }
    if (heading || text === RULE) open = undefined;
    if (heading === text || text === RULE) return;

    const rest = partOf(line, text.slice(heading.length));
    const whole = kindOf(rest);
    const single = open?.claimsNext || whole === 'other' || readLabels(rest).some(({ label }) => label);
    (single ? [rest.text] : splitLine(rest.text, !!heading)).forEach((piece, place) => {
      const part = partOf(rest, piece);
      const kind = part === rest ? whole : kindOf(part);
      if (!open || place > 0 || open.endsBefore(part, kind, lines[index + 1])) {
        checkLimit(blocks.push((open = new Block(group))), MAX_COMBATANTS, 'combatants');
      }
      open.add(part, kind);
    });
  });
  return blocks;
}
