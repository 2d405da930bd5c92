// `embed/risus.js`: fetches each element when the page first uses it.
import { watchPage } from './shared/watch-page.ts';

const seen = new Set<string>();

/** True the first time that the page has this element. */
function isNew(name: string): boolean {
  return !seen.has(name) && !!document.querySelector(`risus-${name}`) && !!seen.add(name);
}

// Kept in a variable, or the bundler would take `..` for a file to copy.
const here = import.meta.url;
globalThis.risusSite ??= new URL('..', here).href;

// Bare statements tell the bundler that no export is used, so it adds no code to gather them.
watchPage(() => {
  if (isNew('roller')) import('./roller/define.ts');
  if (isNew('character')) import('./character/define.ts');
  if (isNew('combat')) import('./combat/define.ts');
  if (isNew('horde')) import('./horde/define.ts');
  if (isNew('odds')) import('./odds/define.ts');
  if (isNew('rule')) import('./rule/define.ts');
});

if (document.querySelector('script[data-risus-ratings]')) import('./roller/ratings.ts');
