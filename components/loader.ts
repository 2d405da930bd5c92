// `embed/risus.js`: fetches each element when the page first uses it.
import { watchPage } from './shared/watch-page.ts';

// No module's exports are used, which spares each download the code that would gather them.
const wanted = new Map([
  ['risus-roller', () => void import('./roller/define.ts')],
  ['risus-character', () => void import('./character/define.ts')],
  ['risus-combat', () => void import('./combat/define.ts')],
  ['risus-horde', () => void import('./horde/define.ts')],
  ['risus-rule', () => void import('./rule/define.ts')],
]);

// Kept in a variable, or the bundler would take `..` for a file to copy.
const here = import.meta.url;
globalThis.risusSite ??= new URL('..', here).href;

watchPage(() => {
  for (const [tag, load] of wanted) {
    if (!document.querySelector(tag)) continue;
    wanted.delete(tag);
    load();
    // Every element needs this, and asking for it now saves a round trip.
    void import('./shared/element.ts');
  }
});

if (document.querySelector('script[data-risus-ratings]')) void import('./roller/ratings.ts');
