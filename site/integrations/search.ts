import { join } from 'node:path';
import type { HTMLElement } from 'node-html-parser';
import * as pagefind from 'pagefind';
import type { BuiltPage } from './pages.ts';

/** Names for one thing. Text that uses any of them is found by all. */
const SYNONYMS = [
  ['cliché', 'cliche', 'key point', 'calling'],
  ['armour', 'armor'],
  ['life point', 'hit point'],
  ['defence', 'defense'],
  ['colour', 'color'],
  ['game master', 'referee', 'gm'],
];

const wordFor = (name: string): RegExp => new RegExp(`(?<!\\p{L})${name}(?=(s|ed)?(?!\\p{L}))`, 'iu');

/** A title by each of its names: “Hard armour” is also “Hard armor”. */
function variantsOf(title: string): string[] {
  return SYNONYMS.flatMap((names) => {
    const used = names.map(wordFor).find((word) => word.test(title));
    return used ? names.map((name) => title.replace(used, name)) : [];
  });
}

function synonymsIn(text: string): string[] {
  return SYNONYMS.filter((names) => names.some((name) => wordFor(name).test(text))).flat();
}

/** What a reader would call the text: not its headings, controls or worked figures. */
function proseOf(element: HTMLElement): string {
  const copy = element.clone() as HTMLElement;
  for (const part of copy.querySelectorAll('h1, .rule > h2, .live, nav, button, [data-unsearched]'))
    part.remove();
  for (const cell of copy.querySelectorAll('th, td, a')) cell.insertAdjacentHTML('afterend', ' ');
  return copy.structuredText.replace(/\s+/g, ' ').replace(/ ([,.;:)])/g, '$1');
}

/** One for each rule, so that a result opens on the rule; one for any other page. */
function recordsOf({ path, document }: BuiltPage): pagefind.CustomRecord[] {
  const main = document.querySelector('main');
  if (!main || document.querySelector('meta[name="robots"][content="noindex"]')) return [];
  const pageTitle = document.querySelector('meta[property="og:title"]')?.getAttribute('content') ?? '';
  const book = document.querySelector('html')?.getAttribute('data-book') ?? '';

  const record = (part: HTMLElement, url: string, title: string, place: string): pagefind.CustomRecord => {
    const content = proseOf(part);
    const aka = part.getAttribute('data-aka') ?? '';
    const titles = [title, ...variantsOf(title)].join(', ');
    const words = synonymsIn(`${aka} ${content}`).join(', ');
    return { url, content, language: 'en', meta: { title, place, book, titles, aka, words } };
  };

  const rules = main.querySelectorAll('section[data-rule]');
  if (rules.length === 0)
    return [record(main, `/${path}`, pageTitle, path.startsWith('guide/') ? 'Guide' : '')];
  return rules.map((rule) => record(rule, `/${path}#${rule.id}`, rule.querySelector('h2')!.text, pageTitle));
}

export async function writeSearchIndex(pages: BuiltPage[], directory: string): Promise<void> {
  const { index, errors } = await pagefind.createIndex();
  if (index) {
    for (const record of pages.flatMap(recordsOf))
      errors.push(...(await index.addCustomRecord(record)).errors);
    errors.push(...(await index.writeFiles({ outputPath: join(directory, 'pagefind') })).errors);
  }
  await pagefind.close();
  if (errors.length > 0) throw new Error(`Pagefind could not index the site: ${errors.join('; ')}`);
}
