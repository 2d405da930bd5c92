import type { Line } from './lines.ts';

/** The closed list of labels, in English, French, Spanish, Portuguese, German and Italian. A dot is any accent. */
const LABELS = {
  name: 'name|n?pc|character(?: name)?|nom(?:bre|e)?|person(?:nage|aje|agem|aggio)|charakter(?:name)?',
  description:
    'descri(?:ption|pci.n|..o|zione)|desc|beschreibung|appearance|apparence|apariencia|apar.ncia|aspetto|aussehen',
  cliches: "clich.['’]?s?|klischees?|key[ -]?points?|callings?|stats|t.picos",
  hook: 'hooks?|flaws?|accroches?|d.faut|faiblesse|ganchos?|defe[ci]to|(?:ag)?gancio|difetto|haken|aufh.e?nger|schw.e?che',
  tale: 'tale|(?:back|hi)?story|background|bio(?:gra[fp]\\p{L}+)?|histoire|r.cit|hist.ria|relato|cuento|(?:rac)?cont[eo]|storia|geschichte|hintergrund',
  tools:
    'tools(?: of (?:the )?trade)?|gear|inventory|[eé]quip(?:e?ment|o|am\\p{L}+|aggiamento)|(?:outils|(?:h|f)erramie?n?tas|strumenti|attrezzi|ferri)(?: d\\p{L}+ (?:m.tier|of.cio|mestiere))?|mat.riel|(?:handwerks|werk)zeuge?|ausr.e?stung',
  skills: '(?:associated )?skills?|comp.tences|habilidades|per.cias|fertigkeiten|abilit.',
  scope: 'scope|port.e|alcance|escopo|ambito|umfang',
  note: 'not[eai]s?|notiz(?:en)?',
  /** Someone else, whose ratings are not the character's. */
  companion:
    'side-?kicks?|shield[ -]?mates?|compa(?:nion|gnon|.ero|nheiro|gno)s?|familiar|pet|mount|hench(?:man|men)|minions?|ally|allies|acolytes?|ayudante|ajudante|aiutante|spalla|begleiter|gef.hrte|handlanger',
  /** Kept whole, as a note. */
  aside:
    'lucky shots?|quest(?:ing)? dice|age|.ge|edad|idade|alter|et.|level|xp|total|player|gold|weapons?|boosts?|special|quote|motto|nemesis|languages',
};

export type Label = keyof typeof LABELS;

export interface LabelledLine extends Line {
  label?: Label | undefined;
  /** What follows the label, or all of the text. */
  value: string;
}

const KEYS = /* @__PURE__ */ Object.keys(LABELS) as Label[];
const ANY = /* @__PURE__ */ Object.values(LABELS).join('|');
const ONE = /* @__PURE__ */ Object.values(LABELS).join(')|(');
const AND = ' ?(?:[+&/]|and|et|y|e|und) ?';
const AFTER = `(?: #?\\d)?(?: ?\\((?!\\d+(?:d\\d+)?\\))[^()]*\\))?(?: ?[:：]| [-–—=] |$|(?<=^clich.s|^key points) (?=\\p{L})) ?`;
const LEADING = /* @__PURE__ */ new RegExp(`^(?:(${ONE}))${AFTER}`, 'iu');
/** `Tools and gear:`. This pattern takes 20 ms to compile, so it is only run on a line that starts that way. */
const LEADING_PAIR = /* @__PURE__ */ new RegExp(`^(?:(${ONE}))(?:${AND}(?:${ANY}))?${AFTER}`, 'iu');
const STARTS_PAIR = /* @__PURE__ */ new RegExp(`^(?:${ANY})${AND}`, 'iu');
const SIDEKICK = '(?:side-?kick|shield[ -]?mate)s?';
/** `Nip, his sidekick:` or `Sidekick Nip (3)`, but not the clichés `Sidekick (3)` and `Sidekick to the Stars (3)`. */
const INTRODUCES = `(?:[^:()]{1,40} )?${SIDEKICK}(?: ?\\([^()]*\\))? ?:|${SIDEKICK}(?!,? ?(?:[([]\\d+[)\\]](?:[,;.]|$)|(?:to|of|for) ))[ ,]`;
const COMPANION = /* @__PURE__ */ new RegExp(`^(?:${INTRODUCES})`, 'iu');
const INSIDE = /* @__PURE__ */ new RegExp(
  `(?<=[ ,;.)\\]])(?:${ANY})(?: ?\\(\\D[^()]*\\))? ?:|(?<=[)\\]\\d][,;.] )(?:${INTRODUCES})`,
  'giu',
);

/** `Her clichés are:`, `Clichés;` or `Clichés (10)`, where the figure is their cost. */
const LOOSE_HEADING = /* @__PURE__ */ new RegExp(
  `^(?:(?:his|her|their|my) )?(${LABELS.cliches})(?: are)?(?: ?[([]\\d\\d+(?: \\p{L}+)?[)\\]])?(?: ?[:;.]|$)`,
  'iu',
);

function labelled(line: Line): LabelledLine {
  const text = line.text.replace(LOOSE_HEADING, '$1:');
  const match = (STARTS_PAIR.test(text) ? LEADING_PAIR : LEADING).exec(text);
  if (!match)
    return { ...line, value: line.text, label: COMPANION.test(line.text) ? 'companion' : undefined };
  return {
    ...line,
    label: KEYS.find((_, index) => match[index + 1]),
    value: text.slice(match[0].length),
  };
}

export function labelOf(text: string): Label | undefined {
  return labelled({ source: text, text, bullet: false, apart: false }).label;
}

/** Gives each label a line of its own, as a sheet may be run together on one. */
export function readLabels(line: Line): LabelledLine[] {
  const { text } = line;
  const parts: LabelledLine[] = [];
  const first = labelled(line);
  // `matchAll` copies the pattern, which costs more than reading most lines.
  if (text.search(INSIDE) < 0) return [first];
  let from = 0;
  for (const { index, 0: words } of text.matchAll(INSIDE)) {
    if (index < text.length - first.value.length) continue;
    if (first.label === 'companion' && index < text.search(/[:)]/)) continue;
    const afterStop = /[,;.!?|)\]] ?$/.test(text.slice(Math.max(0, index - 2), index));
    // `Captain Hook: Pirate (4)` starts with a name, and `wears a hook: rusty` is prose.
    const stands = /^(?:desc|besch|clich|klisch|key)/i.test(words)
      ? afterStop || /^\p{Lu}/u.test(words) || !first.label
      : afterStop || (/^\p{Lu}/u.test(words) && (from > 0 || first.label));
    if (!stands) continue;
    parts.push(labelled({ ...line, text: text.slice(from, index).replace(/['’]s $| ?[,;|–-]? ?$/, '') }));
    from = index;
  }
  return from ? [...parts, labelled({ ...line, text: text.slice(from) })] : [first];
}
