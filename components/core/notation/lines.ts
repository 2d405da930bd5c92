import { checkLimit, MAX_TEXT } from '../limits.ts';
import { tidy } from './rating.ts';

/** A line of a sheet, freed of markup. */
export interface Line {
  /** As typed. */
  source: string;
  text: string;
  bullet: boolean;
  /** A blank line, or the mark of a heading, sets it apart from the line before. */
  apart: boolean;
}

/** A line of dashes, which parts two sheets. */
export const RULE = '---';

// Text in ‹ › is taken letter for letter. It is moved to a private plane, where no pattern can see it.
const LITERAL = /(?<!\\)‹((?:[^‹›\\\r\n]|\\.)*)›/gu;
const PRIVATE = /[\u{f0000}-\u{fffff}]/gu;
const PLANE = 0xf0000;
const HIDDEN = /* @__PURE__ */ new RegExp(`${LITERAL.source}|${PRIVATE.source}`, 'gu');

function hide(text: string): string {
  return text.replace(HIDDEN, (literal) =>
    tidy(literal).replace(/[^]/g, (unit) => String.fromCodePoint(PLANE + unit.charCodeAt(0))),
  );
}

/** Part of a line's text, with its literals as they were typed. */
function asTyped(text: string): string {
  return text.replace(PRIVATE, (unit) => String.fromCharCode(unit.codePointAt(0)! - PLANE));
}

/** Part of a line, as a line. */
export function partOf(line: Line, text: string): Line {
  return text === line.text ? line : { ...line, text, source: asTyped(text) };
}

/** Part of a line's text, as it is meant. */
export function reveal(text: string): string {
  return asTyped(text).replace(LITERAL, (_, inner: string) => inner.replace(/\\(.)/gu, '$1'));
}

const BULLET =
  /^(?:\\?[-*+–—>:]{1,3} |[·•‣⁃←-⇿■-◿★☆✓-➿] ?|\[[* x]\] ?(?=\p{L})|\[\*\] ?|\d\d?[.)](?: |(?=\p{Lu}))|\d\d? [-–] (?=[^-–(]+\(\d\)$)|[a-z]\) |o (?=\p{Lu})|[-*](?=\p{L}[^*]*$)){1,3}/u;
const HEADING = /^(?:#{1,6} ?(?=\D)|={2,6} ?|!{1,3} ?(?=\p{L})|\[h\d\])/u;
const LINK =
  /\[([^[\]]+)\]\((?:https?:|[/#])[^()]*\)|\[url[^[\]]*\]([^[]*)\[\/url\]|\[\[(?!\d+\])(?:[^[\]|]*\|)?([^[\]|]+)\]\]|!\[[^[\]]*\]\([^()]*\)|\[img[^[\]]*\][^[]*\[\/img\]/gi;
const MARKUP =
  /\[\/?(?:[bius]|h[\dr]|colou?r|size|font|center|left|right|indent|list|[uo]l|li|quote|code|spoiler)(?:=[^[\]]*)?\]|\*\*+|''+|`|(?<![\p{L}\d])[*_]{1,3}(?=[^ ])|(?<! )[*_]{1,3}(?![\p{L}\d])|\\(?=[^\w ]|$)| ?={2,6}$|^~{1,6} | [-~]{2,6}$| ~$/giu;

function plain(text: string): string {
  const bare = tidy(text.replace(LINK, '$1$2$3').replace(MARKUP, ''));
  // A row of a table: its cells read as `Viking: 4 - scope`.
  if (!/^\|.*\|$/.test(bare)) return bare;
  const [first, second, ...rest] = bare.split('|').flatMap((cell) => cell.trim() || []);
  if (!second) return first ?? '';
  if (/^:?--|^(?:dice|rating|value)$/i.test(second)) return '';
  return [/^\d+(?:d\d+)?$/i.test(second) ? `${first} (${second})` : `${first}: ${second}`, ...rest].join(
    ' - ',
  );
}

/** Whether a line break fell inside a rating, a bracket or a creature's columns. */
function isBroken(before: string, after: string): boolean {
  return (
    /^[([{] ?\d[^()[\]]*[)\]}](?! (?!and |und |et |[ye] )\p{L})/u.test(after) ||
    (/[([][^()[\]]*$/.test(before) && /^[^()[\]]*[)\]]/.test(after)) ||
    (/^(?:fight|move|think|search)\W+\d/i.test(before) && /^(?:move|think|search|charm)\W+\d/i.test(after))
  );
}

export function readLines(text: string): Line[] {
  checkLimit(text.length, MAX_TEXT, 'characters of text');
  const lines: Line[] = [];
  let apart = false;
  let before = '';
  for (const part of hide(text).split(/\r\n?|[\n\v\f\u0085\u2028\u2029]|<br ?\/?>|(?=\[\*\])/i)) {
    const source = asTyped(part);
    const typed = tidy(part.replace(/&nbsp;/g, ' '));
    const ruled = /^[-*_=~—][-*_=~— ]{2,}$/.test(typed);
    const unbulleted = typed.replace(BULLET, '');
    const text = ruled ? RULE : plain(unbulleted.replace(HEADING, ''));
    const last = lines.at(-1);
    if (!text) apart ||= !typed;
    else {
      if (last && isBroken(before, text)) {
        last.source += `\n${source}`;
        last.text += ` ${text}`;
      } else {
        const bullet = unbulleted !== typed && typed[0] !== '>';
        lines.push({ source, text, bullet, apart: apart || HEADING.test(typed) });
      }
      apart = false;
      before = text;
    }
  }
  return lines;
}
