import { glob, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, type HTMLElement } from 'node-html-parser';

export interface BuiltPage {
  /** From the site's root: `black-days/wounds/`. */
  path: string;
  document: HTMLElement;
}

export interface BuiltSite {
  pages: BuiltPage[];
  /** The path of every page and file. */
  paths: Set<string>;
}

/** Takes each file's path and, for a page, its HTML. */
export function siteOf(files: Iterable<readonly [file: string, html?: string | undefined]>): BuiltSite {
  const site: BuiltSite = { pages: [], paths: new Set() };
  for (const [file, html] of files) {
    const path = file.replace(/(^|\/)index\.html$/, '$1');
    site.paths.add(path).add(file);
    // By default the parser keeps the markup inside <pre> as text.
    const options = { blockTextElements: { script: false, style: false } };
    if (html !== undefined) site.pages.push({ path, document: parse(html, options) });
  }
  return site;
}

export async function readSite(directory: string): Promise<BuiltSite> {
  const files: [string, string | undefined][] = [];
  for await (const file of glob('**/*.*', { cwd: directory })) {
    const html = file.endsWith('.html') ? await readFile(join(directory, file), 'utf8') : undefined;
    files.push([file.replaceAll('\\', '/'), html]);
  }
  return siteOf(files);
}
