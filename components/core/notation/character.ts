import type { Character } from '../character/character.ts';
import { hordeDice } from '../character/horde.ts';
import { RisusError } from '../error.ts';
import { describe, findRatings, isRated, listed, readCliches, refuseBadRating, unclear } from './cliches.ts';
import { type Label, type LabelledLine, readLabels } from './labels.ts';
import { type Line, readLines, reveal, RULE } from './lines.ts';
import { parsePool } from './pool.ts';
import { bracketed, isProse, isSentence, readHorde, splitName, usualShape } from './shapes.ts';
import { addNote, type Draft, SHEET_TAGS, type Tag, takeTags } from './tags.ts';

const EXAMPLE = 'Try Odda: Ferrywoman (4), Fibber (2).';
const SECOND_SHEET = 'looks like the start of a second sheet. Give one at a time, or write Note: before it.';

/** Reads one character, creature, place or horde, as people type them. */
export function parseCharacter(text: string): Character {
  if (typeof text !== 'string') throw new RisusError(`A sheet is text. ${EXAMPLE}`);
  const { each, ...sheet } = readSheet(readLines(text), SHEET_TAGS);
  if (each) addNote(sheet, 'The ratings are for each of them.');
  return sheet;
}

/** Whether a line is all tags, such as `20 Life Points, hard armour 2`. */
export function isTags(text: string, tags: readonly Tag[]): boolean {
  return text !== '' && !takeTags(text, { name: null, cliches: [] }, tags);
}

export function readSheet(source: readonly Line[], tags: readonly Tag[]): Draft {
  const reader = new SheetReader(source.filter(({ text }) => text !== RULE).flatMap(readLabels), tags);
  return JSON.parse(JSON.stringify(reader.read()), (_, value: unknown) =>
    typeof value === 'string' ? reveal(value) : value,
  ) as Draft;
}

function endsWithRating(text: string): boolean {
  const last = findRatings(text).at(-1);
  return !!last && /^[.,;]?$|^ ?[-–—:([]/.test(text.slice(last.index + last[0].length));
}

/** Reads a sheet line by line. A line with no label goes on with the field before it, unless it lists clichés. */
class SheetReader {
  private readonly draft: Draft = { name: null, cliches: [] };
  private readonly lines: LabelledLine[];
  private readonly tags: readonly Tag[];
  /** No line before this one lists clichés. */
  private readonly listStart: number;
  /** The sheet's ratings have no brackets. */
  private readonly bare: boolean;
  /** The label in force, and the last line under it. */
  private opener: LabelledLine | undefined;
  private previous = '';
  /** The start of a name that may go on in the next line. */
  private wrapped = '';
  /** Unrated lines among the clichés, whose meaning depends on what comes next. */
  private waiting: LabelledLine[] = [];
  private clichesInLine = 0;

  constructor(lines: LabelledLine[], tags: readonly Tag[]) {
    this.lines = lines;
    this.tags = tags;
    const start = lines.findIndex(({ label }) => label === 'cliches');
    const before = lines.slice(0, Math.max(0, start));
    const isList = ({ label, value }: LabelledLine): boolean =>
      (!label || label === 'cliches') && isRated(value) && !isProse(value) && !isTags(value, tags);
    // A `Clichés:` that comes after a list and a sidekick is the sidekick's.
    this.listStart = before.some(isList) && before.some(({ label }) => label === 'companion') ? 0 : start;
    this.bare = !lines.slice(Math.max(0, this.listStart)).some(isList);
  }

  read(): Draft {
    const { draft } = this;
    this.lines.forEach((line, index) => {
      if (line.label) this.readLabelled(line, line.label);
      else this.readPlain(line, index);
      this.previous = line.value;
    });
    this.settle();
    if (draft.cliches.length) return draft;
    const horde = readHorde(this.lines[0] ? takeTags(this.lines[0].value, draft, this.tags) : '');
    if (horde && !draft.description?.match(/^\d+ \p{Lu}/u)) {
      hordeDice(horde[0]);
      return { ...draft, heads: horde[0], name: horde[1] };
    }
    throw this.explainEmpty();
  }

  private explainEmpty(): RisusError {
    const [first] = this.lines;
    if (!first) return new RisusError(`There is no sheet to read. ${EXAMPLE}`);
    const rated = this.lines.find(({ text }) => isRated(text));
    if (rated?.label)
      return unclear(rated.text, `has the only ratings. List the clichés on a line of their own. ${EXAMPLE}`);
    if (rated) return unclear(rated.text, `reads as a sentence. List the clichés after the name. ${EXAMPLE}`);
    if (/\(\d{4}\)$/.test(first.text)) parsePool(first.text);
    const counted = this.lines.find(({ value }) => /^\d+ \p{L}/u.test(value));
    return counted
      ? unclear(counted.value, 'could be a horde or a cliché. Put a rating last, as in Viking (4).')
      : unclear(first.text, `has no rating. ${EXAMPLE}`);
  }

  private readLabelled(line: LabelledLine, label: Label): void {
    const { draft, opener } = this;
    const { text, value } = line;
    const describesCompanion = opener?.label === 'companion' && draft.cliches.length > 0;
    if (describesCompanion && /^(?:name|description|cliches)$/.test(label))
      return this.extend('companion', text);
    // `Background: Farmer (2)` names the part that a cliché plays.
    if (/^background: [^,.]+\(\d\)$/i.test(text)) return this.readList(value, line);
    this.settle();
    this.opener = line;
    if (label === 'name') {
      if (draft.name && draft.cliches.length) throw unclear(text, SECOND_SHEET);
      if (draft.name) addNote(draft, draft.name);
      const split = isRated(value) ? splitName(value) : undefined;
      draft.name = split?.[0] ?? (value || null);
      if (split) this.readList(split[1], line);
      if (value) this.opener = undefined;
    } else if (label === 'cliches') {
      const list = this.asList(value, true);
      if (list) this.readList(list, line);
      else this.wrapped = value;
    } else if (label === 'skills' || label === 'scope') {
      // After a line of several clichés, nobody can tell whose skills these are.
      if (this.clichesInLine === 1) this.extend(label, value);
      else this.readLabelled(line, 'aside');
    } else if (label === 'note') {
      if (value) addNote(draft, value);
    } else if (label === 'aside' || label === 'companion') {
      addNote(draft, text);
      this.opener =
        label === 'aside' && value ? undefined : { ...line, label: label === 'aside' ? 'note' : label };
    } else if (value) {
      draft[label] = draft[label] ? `${draft[label]}${label === 'tools' ? '; ' : '\n'}${value}` : value;
    }
  }

  /** Adds a line to the field that is open. */
  private extend(label: Label, text: string, bullet = false): void {
    const { draft } = this;
    const cliche = draft.cliches.at(-1)!;
    if (label === 'skills') {
      if (text) (cliche.skills ??= []).push(...listed(text));
    } else if (label === 'scope') cliche.scope = `${cliche.scope ?? ''} ${text}`.trim();
    else if (label === 'name') {
      draft.name = text;
      this.opener = undefined;
    } else if (label === 'companion')
      draft.notes![draft.notes!.length - 1] += `${bullet && this.previous ? ';' : ''} ${text}`;
    else if (label === 'description' || label === 'hook' || label === 'tale' || label === 'tools') {
      // A line that stops short of the end of a sentence was only wrapped.
      const ended = /[.!?:”"\p{Co}]$/u.test(this.previous.slice(-2));
      const joint = ended ? '\n' : bullet ? ', ' : ' ';
      draft[label] = draft[label] ? draft[label] + joint + text : text;
    } else addNote(draft, text);
  }

  /** The line in the usual form, if it lists clichés. */
  private asList(typed: string, labelled: boolean): string | undefined {
    const text = usualShape(typed);
    if (isRated(text)) return labelled || !isProse(text) ? text : undefined;
    if (!this.bare) return;
    const [, name, rest] = /^([^:]+): (.*\p{L}.*)$/u.exec(text.slice(0, 2000)) ?? [];
    const named = rest && !/^\d|: /.test(rest) && bracketed(rest);
    if (named) return `${name}: ${named}`;
    return bracketed(labelled ? text.replace(/(?<=^|, )(\d) (?=\p{L})/gu, '$1: ') : text);
  }

  private readPlain(line: LabelledLine, index: number): void {
    const { draft, opener, previous } = this;
    const { text, bullet } = line;
    const label = opener?.label;
    const inCompanion = label === 'companion' && draft.cliches.length > 0;
    if (isTags(text, this.tags) && !(inCompanion && !isRated(draft.notes!.at(-1)!.slice(-200)))) {
      this.settle();
      takeTags(text, draft, this.tags);
      if (label !== 'cliches') this.opener = undefined;
      return;
    }
    // `Unit 7` above other lines is a name, though `Viking 4` is a cliché.
    const numbered = index === 0 && this.lines.length > 1 && /^[^,:]+[^-–—:] (?:[7-9]|\d\d)$/.test(text);
    const mayList = index >= this.listStart && !numbered;
    const list = mayList
      ? this.asList(
          this.bare ? takeTags(text, { ...draft, notes: [] }, this.tags) : text,
          label === 'cliches',
        )
      : undefined;
    if (list && this.bare) takeTags(text, draft, this.tags);
    if (label && label !== 'cliches') {
      const runsOn =
        !previous || previous.endsWith(',') || (/^\p{Ll}/u.test(text) && draft.cliches.length > 0);
      // Under a heading such as `Equipment:`, `Torches (3)` is no cliché.
      const headed = !opener.value && label !== 'skills' && (draft.cliches.length > 0 || bullet);
      const unfinished =
        label === 'companion' && (inCompanion || bullet) && !endsWithRating(previous) && !opener.bullet;
      const wrapsProse = runsOn && label !== 'skills';
      if (
        !list ||
        headed ||
        wrapsProse ||
        unfinished ||
        (draft.cliches.length > 0 && !bullet && !endsWithRating(list) && label !== 'skills')
      ) {
        if (!list && /^\p{L}[\p{L} ]{1,20}: /u.test(text) && opener.value && label !== 'tale') {
          this.opener = undefined;
          return addNote(draft, text);
        }
        return this.extend(label, text, bullet);
      }
      if (inCompanion && !opener.bullet) {
        if (bullet) return this.extend(label, text, bullet);
        throw unclear(
          text,
          'could be the character’s or the sidekick’s. Put the sidekick last, on one line.',
        );
      }
      this.opener = undefined;
    }
    if (list) return this.readList(list, line);
    if (draft.cliches.length || label) this.waiting.push(line);
    else this.readIntroduction(text, index);
  }

  /** What comes before the clichés is the name, and then the description. */
  private readIntroduction(typed: string, index: number): void {
    const { draft } = this;
    if (index >= this.listStart && !isSentence(typed)) refuseBadRating(typed.replace(/\(\d{4}\)/, ''));
    if (index === 0 && !(isSentence(typed) && typed.split(' ').length > 6)) {
      const text = takeTags(typed, draft, this.tags).replace(/ ?:$|(?<=\p{Ll}{4})\.$/u, '');
      const [, name, remark] = /^(.+) \((?!a\.?k\.?a|["“])([^()]+)\)$/i.exec(text) ?? [];
      draft.name = name ?? text;
      if (remark) addNote(draft, remark);
    } else if (/^[^:.]{1,24}: /.test(typed)) addNote(draft, typed);
    else this.extend('description', typed);
  }

  private readList(typed: string, line: LabelledLine): void {
    const { draft, waiting } = this;
    let text = takeTags(typed, draft, this.tags);
    const before = waiting.at(-1);
    if (!line.bullet && !line.label) {
      const goesOn = before && !isSentence(before.text) && !/^\p{Ll}|:/u.test(before.text);
      const begun = this.wrapped && !/[:.]/.test(this.wrapped.replace(/\. /g, ''));
      if (begun) text = [this.wrapped, ...waiting.splice(0).map(({ text }) => text), text].join(' ');
      else if (
        goesOn &&
        (/^\p{Ll}/u.test(text) || (before.bullet && this.clichesInLine < 2 && this.lastBullet))
      ) {
        text = `${waiting.pop()!.text} ${text}`;
      }
      if (begun) {
        text = text.replace(/(?<=\p{L}-) (?=\p{L})/u, '');
        this.wrapped = '';
      }
    }
    const named = waiting.find(
      ({ text, bullet }) =>
        !bullet && /^(?:\p{Lu}[^ ,.:]* (?:\p{Ll}{2,3} ){0,2}){0,5}\p{Lu}[^ ,.:]*:?$/u.test(text),
    );
    if (named && draft.cliches.length) throw unclear(named.text, SECOND_SHEET);
    this.settle(true);
    const split = this.opener?.label === 'cliches' || line.bullet ? undefined : splitName(text);
    if (split && !draft.name && !draft.cliches.length) [draft.name, text] = split;
    else if (split && text[split[0].length] === ':') {
      throw unclear(
        `${split[0]}:`,
        'is no label that we know, and may start a second sheet. Write Clichés: before a list, or Note: before a remark.',
      );
    }
    const count = draft.cliches.length;
    this.wrapped = readCliches(count ? text.replace(/^(?:and|und|et|&) /, '') : text, draft, this.tags);
    this.clichesInLine = draft.cliches.length - count;
    this.lastBullet = line.bullet;
  }

  private lastBullet = false;

  /** Places the unrated text that was left among or after the clichés. */
  private settle(moreFollow = false): void {
    const { draft } = this;
    const cliche = this.clichesInLine === 1 ? draft.cliches.at(-1) : undefined;
    const scoped = moreFollow || draft.cliches.at(-2)?.scope;
    const leftover = this.wrapped ? [{ text: this.wrapped, bullet: false }] : [];
    for (const line of [...leftover, ...this.waiting.splice(0)]) {
      const { text } = line;
      const labelled = /^[^:]{1,24}:/.test(text);
      if (!isSentence(text) && !labelled && text[0] !== '(') {
        refuseBadRating(text);
        if (bracketed(text))
          throw unclear(text, 'may be a cliché. Put its rating in brackets, or write Note: before it.');
      }
      if (
        cliche &&
        !labelled &&
        line !== leftover[0] &&
        (scoped || line.bullet || /^[(\p{Ll}]/u.test(text))
      ) {
        describe(cliche, text.replace(/^\(([^()]*)\)$/, '$1'));
      } else addNote(draft, text);
    }
    this.wrapped = '';
  }
}
