/** One to twenty plain dice, or dice with their sides. Larger numbers are years, ages and page counts. */
const DICE = String.raw`(?:1\d|20|[1-9]|[1-9]\d?[dD](?:100|[1-9]\d|[2-9]))`;
const RATING = new RegExp(String.raw`\(${DICE}\)|\[${DICE}\]`, 'g');

/** A rating follows the last word of a cliché. A square bracket hard against a word is a footnote. */
const AFTER_CLICHE = /[\p{L}\p{M}][)!'"’”»]*(?:\s*\(|\s+\[)$/u;
const AFTER_LINKING_WORD = /(?:^|\s)(?:and|or|see)\s*.$/i;

const LEFT_ALONE =
  'a,code,pre,kbd,samp,var,tt,sup,script,style,noscript,textarea,select,button,label,summary,svg,math,[contenteditable],[data-risus],[data-risus-ignore]';
const INLINE = 'a,b,i,u,em,strong,span,font,mark,small,cite,abbr';

/** The words that come just before a node on its line, as in `<b>Viking</b> (4)` or `Viking <b>(4)</b>`. */
function wordsBefore(node: Node): string {
  const previous = node.previousSibling;
  if (!previous) return node.parentElement?.matches(INLINE) ? wordsBefore(node.parentElement) : '';
  if (previous instanceof Element && !previous.matches(INLINE)) return '';
  const words = previous instanceof Comment ? '' : previous.textContent!;
  return words.trim() ? words : wordsBefore(previous) + words;
}

function isLeftAlone(element: Element): boolean {
  return element.localName.startsWith('risus-') || element.matches(LEFT_ALONE);
}

function wrapRatings(text: Text, ruleset: string | undefined): void {
  const matches = [...text.data.matchAll(RATING)];
  const lead = matches.length ? wordsBefore(text) : '';
  const line = lead + text.data;
  // From the end, so that splitting the text leaves the earlier positions as they were.
  for (const { 0: rating, index } of matches.reverse()) {
    const end = lead.length + index + 1;
    const before = line.slice(Math.max(0, end - 40), end);
    if (!AFTER_CLICHE.test(before) || AFTER_LINKING_WORD.test(before)) continue;
    const found = text.splitText(index);
    found.splitText(rating.length);
    const roller = document.createElement('risus-roller');
    if (ruleset) roller.setAttribute('ruleset', ruleset);
    found.replaceWith(roller);
    roller.append(found);
  }
}

/** Turns the ratings inside whatever matches the selector into rollers, now and as more posts arrive. */
export function rollRatings(selector: string, ruleset?: string): void {
  const visit = (node: Node): void => {
    if (node instanceof Text) wrapRatings(node, ruleset);
    else if (node instanceof Element && !isLeftAlone(node)) [...node.childNodes].forEach(visit);
  };
  const enter = (node: Node): void => {
    for (let parent = node.parentElement; parent; parent = parent.parentElement) {
      if (isLeftAlone(parent)) return;
    }
    if (node.parentElement?.closest(selector) || (node instanceof Element && node.matches(selector)))
      visit(node);
    else if (node instanceof Element) node.querySelectorAll(selector).forEach(enter);
  };
  enter(document.body);
  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(enter);
    // What we have just added needs no second look.
    observer.takeRecords();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
