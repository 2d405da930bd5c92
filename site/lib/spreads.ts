import { HTMLElement, parse } from 'node-html-parser';

/** Some text, the live examples that stand beside it, and any text that closes the rule. */
export interface Spread {
  text: string;
  live: string;
  after: string;
  wide: boolean;
}

/** Pairs each run of live examples with the text before it, so that authors need not mark up columns. */
export function spreadsOf(html: string): Spread[] {
  const spreads: Spread[] = [];
  let text = '';
  for (const node of parse(html).childNodes) {
    const source = html.slice(...node.range);
    if (!(node instanceof HTMLElement && node.classList.contains('live'))) {
      text += source;
      continue;
    }
    const wide = node.classList.contains('wide');
    const last = spreads.at(-1);
    if (last && !text.trim() && last.wide === wide) last.live += source;
    else spreads.push({ text: text.trim(), live: source, after: '', wide });
    text = '';
  }
  const last = spreads.at(-1);
  if (!last) return [{ text, live: '', after: '', wide: false }];
  last.after = text.trim();
  return spreads;
}
