// The ways to put an element on someone else's page. `site` is our address, ending with a slash.
import { findRatings } from '../../components/core/notation/cliches.ts';
import { findRule } from '../../components/core/rules.ts';
import { escapeBbcode, escapeHtml, escapeMarkdown } from '../../components/shared/escape.ts';
import { type ElementName, type Embed, makeFragment } from './link.ts';

const INVITATIONS: Record<ElementName, string> = {
  roller: 'Roll it',
  character: 'Roll these dice',
  combat: 'Play this fight',
  horde: 'Face this horde',
  odds: 'See the odds',
  rule: 'Try this rule',
};

/** A host that forbids scripts cannot fit a frame to what is in it, so these leave room for some play. */
const FRAME_HEIGHTS: Record<ElementName, number> = {
  roller: 150,
  character: 200,
  combat: 680,
  horde: 480,
  odds: 620,
  rule: 720,
};

const TALLEST_FRAME = 900;

/** A stat block grows by a row for each cliché, and by its prose as that wraps on a phone. */
function frameHeight({ element, text, attributes }: Embed): number {
  if ('editable' in attributes) return TALLEST_FRAME;
  if ('panel' in attributes) return 620;
  const growth = element === 'character' ? 50 * findRatings(text).length + 0.7 * text.length : 0;
  return Math.min(TALLEST_FRAME, FRAME_HEIGHTS[element] + Math.round(growth));
}

/** What a reader sees where the element does not run. */
function linesOf({ element, text, attributes: { name = '' } }: Embed): string[] {
  if (element === 'rule') return [findRule(name)?.title ?? name];
  return text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
}

/** The same where no attribute is written, so that a horde keeps its size. */
function plainLines(embed: Embed): string[] {
  const [first = 'Risus', ...rest] = linesOf(embed);
  return [`${embed.attributes.count ?? ''} ${first}`.trim(), ...rest];
}

function quoted(value: string): string {
  return `"${value.replace(/[<>&"[\]{}|\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
}

function attributeList(attributes: Record<string, string>, prefix = ''): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${prefix}${name}${value || prefix ? `=${quoted(value)}` : ''}`)
    .join('');
}

/** All on one line, because Markdown and wikitext end a run of HTML at a blank line or an indent. */
function htmlLines(lines: string[]): string {
  return lines.map(escapeHtml).join('<br>');
}

export function scriptTag(site: string, attributes: Record<string, string> = {}): string {
  return `<script type="module" src="${site}embed/risus.js"${attributeList(attributes)}></script>`;
}

export function elementMarkup(embed: Embed): string {
  const tag = `risus-${embed.element}`;
  return `<${tag}${attributeList(embed.attributes)}>${htmlLines(linesOf(embed))}</${tag}>`;
}

/** For hosts that escape unknown tags. */
export function standInMarkup(embed: Embed): string {
  const { element, attributes } = embed;
  const tag = element === 'roller' && !('panel' in attributes) ? 'span' : 'div';
  return `<${tag} data-risus="${element}"${attributeList(attributes, 'data-')}>${htmlLines(linesOf(embed))}</${tag}>`;
}

export function frameUrl(site: string, embed: Embed, theme = ''): string {
  return `${site}embed/frame/${makeFragment(embed)}${theme && `&theme=${theme}`}`;
}

export function frameMarkup(site: string, embed: Embed, theme = ''): string {
  const title = quoted(`Risus: ${plainLines(embed)[0]!.slice(0, 80)}`);
  const source = frameUrl(site, embed, theme).replaceAll('&', '&amp;');
  return `<iframe src="${source}" title=${title} width="100%" height="${frameHeight(embed)}" loading="lazy" frameborder="0"></iframe>`;
}

export function liveUrl(site: string, embed: Embed): string {
  return `${site}embed/live/${makeFragment(embed)}`;
}

export function plainHtml(site: string, embed: Embed): string {
  const link = `<a href="${liveUrl(site, embed).replaceAll('&', '&amp;')}">${INVITATIONS[embed.element]}</a>`;
  return `<blockquote>${htmlLines(plainLines(embed))}<br>${link}</blockquote>`;
}

export function plainMarkdown(site: string, embed: Embed): string {
  const link = `[${INVITATIONS[embed.element]}](${liveUrl(site, embed)})`;
  // Two spaces make a line break in every dialect.
  return [...plainLines(embed).map(escapeMarkdown), link].map((line) => `> ${line}`).join('  \n');
}

export function plainBbcode(site: string, embed: Embed): string {
  const link = `[url=${liveUrl(site, embed)}]${INVITATIONS[embed.element]}[/url]`;
  return `[quote]${[...plainLines(embed).map(escapeBbcode), link].join('\n')}[/quote]`;
}
