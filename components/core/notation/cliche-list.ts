import { CONJUNCTION, describe, findRatings, readCliches, refuseBadRating, unclear } from './cliches.ts';
import type { LabelledLine } from './labels.ts';
import { bracketed, isSentence, splitName } from './shapes.ts';
import { addNote, addProse, type Draft, type Tag, takeTags } from './tags.ts';

export const SECOND_SHEET =
  'looks like the start of a second sheet. Give one at a time, or write Note: before it.';
const TITLE_CASE = /^(?:\p{Lu}[^ ,.:]* (?:\p{Ll}{2,3} ){0,2}){0,5}\p{Lu}[^ ,.:]*:?$/u;
const OWN_LABEL = /^[^:.]{1,24}:(?: |$)/;
const COMPANION = /(?:^|\()(?:side-?kick|shield[ -]?mate|quest(?:ing)? dice|lucky shots?)(?:\)|$)/i;

const CARRIES_ON = /* @__PURE__ */ new RegExp(`^(?:(?=\\p{Ll})${CONJUNCTION}|&) `, 'u');

const startsSmall = (text: string): boolean => /^\p{Ll}/u.test(text);

/** Gathers a sheet's clichés. An unrated line among them waits, as only what follows shows what it was. */
export class ClicheList {
  /** How many clichés the latest line held. */
  latestCount = 0;

  readonly #draft: Draft;
  readonly #tags: readonly Tag[];
  /** What followed the latest line's last comma. */
  #leftover = '';
  #waiting: LabelledLine[] = [];
  #bulleted = false;
  #namedInLine = false;
  /** The latest line was a whole list, and no comma said that more would follow. */
  #finished = false;

  constructor(draft: Draft, tags: readonly Tag[]) {
    this.#draft = draft;
    this.#tags = tags;
  }

  wait(line: LabelledLine): void {
    if (line.label) this.#leftover = line.value;
    else this.#waiting.push(line);
  }

  /** Reads a line of clichés. Under `Clichés:`, it cannot begin with the sheet's name. */
  add(list: string, line: LabelledLine, labelled: boolean): void {
    const { cliches } = this.#draft;
    let text = takeTags(list, this.#draft, this.#tags);
    if (!line.bullet && !line.label) text = this.#unwrap(text, /^\s/.test(line.source));
    const stranger = cliches[0] && this.#waiting.find(({ text, bullet }) => !bullet && TITLE_CASE.test(text));
    if (stranger) throw unclear(stranger.text, SECOND_SHEET);
    this.settle(true);
    if (cliches[0] && !line.label && this.#isRemark(text, labelled)) return addNote(this.#draft, text);
    if (!labelled && !line.bullet) text = this.#takeName(text);

    const start = cliches.length;
    this.#leftover = readCliches(start ? text.replace(CARRIES_ON, '') : text, this.#draft, this.#tags);
    for (const cliche of cliches.splice(start)) {
      const { name, dice, scope = '' } = cliche;
      if (/\(/.test(name) && COMPANION.test(name)) addNote(this.#draft, `${name} (${dice})`);
      else if (COMPANION.test(scope)) addNote(this.#draft, `${scope}: ${name} (${dice})`);
      else cliches.push(cliche);
    }
    this.latestCount = cliches.length - start;
    this.#bulleted = line.bullet;
    this.#finished = this.latestCount > 1 && !this.#leftover && !/[,;]$/.test(line.text);
  }

  /** `Motto: “Two (2) eggs”`, or `Nemesis: The Fox (5)` under a whole list, unlike `Wizard: Fire School (3)` in one. */
  #isRemark(text: string, labelled: boolean): boolean {
    const [, rest] = /^\p{Lu}[^:()]{1,24}: (.+)/u.exec(text) ?? [];
    if (!rest) return false;
    if (/^[“"«„].*[”"»“]$/.test(rest) || (!labelled && startsSmall(rest))) return true;
    return this.#finished && !this.#namedInLine && findRatings(rest).length === 1;
  }

  /** Puts back the start of a name that was left on the lines above. */
  #unwrap(text: string, indented: boolean): string {
    const last = this.#draft.cliches.at(-1);
    const capitalised = !last || !startsSmall(last.name);
    // In `Fisher (3), owns a boat`, the last words are a remark and not the start of a name.
    const remark = this.latestCount === 1 && capitalised && startsSmall(this.#leftover);
    if (this.#leftover && !remark && !/:|\.$/.test(this.#leftover)) {
      const parts = [this.#leftover, ...this.#waiting.splice(0).map((line) => line.text), text];
      this.#leftover = '';
      return parts
        .map((part) => (/\p{L}-$/u.test(part) ? part : `${part} `))
        .join('')
        .trim();
    }
    const above = this.#waiting.at(-1);
    if (!above || isSentence(above.text) || /^\p{Ll}|:/u.test(above.text)) return text;
    const continues = capitalised && startsSmall(text) && !/[)\]][,;] \p{Ll}/u.test(text);
    return continues || (above.bullet && (indented || this.#bulleted))
      ? `${this.#waiting.pop()!.text} ${text}`
      : text;
  }

  #takeName(text: string): string {
    const draft = this.#draft;
    const [name, rest] = splitName(text) ?? [];
    if (!name || !rest) return text;
    if (!draft.name && draft.cliches.length === 0) {
      draft.name = name;
      this.#namedInLine = true;
      return rest;
    }
    // Alone on its line, `Wizard: Fire School (3)` is one cliché.
    if (text[name.length] !== ':' || (!this.#namedInLine && findRatings(rest).length === 1)) return text;
    throw unclear(
      `${name}:`,
      'is no label that we know, and may start a second sheet. Write Clichés: before a list, or Note: before a remark.',
    );
  }

  /** Places what is waiting: as description before the clichés, as a scope under one, or else as a note. */
  settle(moreFollow = false): void {
    const draft = this.#draft;
    if (this.#leftover) {
      refuseMistyped(this.#leftover);
      addNote(draft, this.#leftover);
      this.#leftover = '';
    }
    const cliche = this.latestCount === 1 && draft.cliches.at(-1);
    const scoped = moreFollow || draft.cliches.at(-2)?.scope;
    let above = '';
    for (const { text, bullet } of this.#waiting.splice(0)) {
      if (draft.cliches[0]) refuseMistyped(text);
      if (OWN_LABEL.test(text)) addNote(draft, text);
      else if (!draft.cliches[0]) addProse(draft, 'description', text, above, bullet);
      else if (cliche && (scoped || bullet || /^[(\p{Ll}]/u.test(text)))
        describe(cliche, text.replace(/^\(([^()]*)\)$/, '$1'));
      else addNote(draft, text);
      above = text;
    }
  }
}

/** Refuses what was probably meant as a cliché, so that it does not end up among the notes. */
function refuseMistyped(text: string): void {
  if (isSentence(text) || OWN_LABEL.test(text) || text[0] === '(') return;
  refuseBadRating(text);
  if (bracketed(text)) {
    throw unclear(
      text,
      'may be a cliché or a misspelt stat. Try Cook (3) or hard armour 2, or write Note: before it.',
    );
  }
}
