import type { RisusRule } from '../../components/rule/risus-rule.ts';
import { ATTRIBUTES } from '../../components/shared/attributes.ts';
import { textOf } from '../../components/shared/text.ts';

export const ELEMENTS = ['roller', 'character', 'combat', 'horde', 'odds', 'rule'] as const;
export type ElementName = (typeof ELEMENTS)[number];

/** One element, as data: what a snippet shows and what a link carries. */
export interface Embed {
  element: ElementName;
  text: string;
  attributes: Record<string, string>;
}

/** A link may not send readers to someone else's copy of the rules. */
function attributesFrom(get: (name: string) => string | null): Record<string, string> {
  return Object.fromEntries(
    ATTRIBUTES.flatMap((name) => {
      const value = get(name);
      return value === null || name === 'rules-url' ? [] : [[name, value]];
    }),
  );
}

/** The embed goes in the fragment, which has no length limit and is never sent to a server. */
export function makeFragment({ element, text, attributes }: Embed): string {
  const query = new URLSearchParams({ element, ...attributes, text }).toString();
  // Markdown and wikitext would take these for emphasis, and a forum would drop a final full stop.
  return `#${query.replace(/[*_]|\.$/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;
}

export function parseFragment(fragment: string): Embed | undefined {
  const query = new URLSearchParams(fragment.slice(1));
  const element = ELEMENTS.find((name) => name === query.get('element'));
  return (
    element && { element, text: query.get('text') ?? '', attributes: attributesFrom((n) => query.get(n)) }
  );
}

/** The builder, filled in. `site` ends with a slash. */
export function embedLink(site: string, embed: Embed): string {
  return `${site}embed/${makeFragment(embed)}`;
}

/** What it would take to embed an element that is on the page. */
export function embedOf(live: Element): Embed {
  const element = live.localName.slice('risus-'.length) as ElementName;
  // A rule's text is its worked example, which it finds again by name.
  const text = element === 'rule' ? '' : textOf(live).trim();
  const attributes = attributesFrom((name) => live.getAttribute(name));
  const { picked } = live as Partial<RisusRule>;
  return { element, text, attributes: picked ? { ...attributes, example: picked } : attributes };
}
