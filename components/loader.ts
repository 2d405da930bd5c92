// `embed/risus.js`: fetches each element when the page first uses it.
import { watchPage } from './shared/watch-page.ts';

const wanted = new Map(Object.entries(import.meta.glob('./*/define.ts')));

// Kept in a variable, or the bundler would take `..` for a file to copy.
const here = import.meta.url;
globalThis.risusSite ??= new URL('..', here).href;

watchPage(() =>
  wanted.forEach((load, path) => {
    if (document.querySelector(`risus-${path.split('/')[1]}`) && wanted.delete(path)) void load();
  }),
);

if (document.querySelector('script[data-risus-ratings]')) void import('./roller/ratings.ts');
