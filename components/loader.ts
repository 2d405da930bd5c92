// `embed/risus.js`: fetches each element when the page first uses it.
import { watchPage } from './shared/watch-page.ts';

const elements = import.meta.glob('./*/define.ts');

// Kept in a variable, or the bundler would take `..` for a file to copy.
const here = import.meta.url;
globalThis.risusSite ??= new URL('..', here).href;

watchPage(
  Object.keys(elements).map((path) => path.split('/')[1]!),
  (name) => elements[`./${name}/define.ts`]!(),
);
