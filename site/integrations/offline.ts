import { join } from 'node:path';
import { generateSW } from 'workbox-build';

/** Caches the whole site on the first visit. An update waits until every tab is closed, so no fight is cut short. */
export async function writeServiceWorker(directory: string): Promise<void> {
  const { warnings } = await generateSW({
    globDirectory: directory,
    globPatterns: ['**/*'],
    // The site uses neither Pagefind's own interfaces nor the files that it serves to other sites.
    globIgnores: ['pagefind/*-{ui,highlight}.*', 'embed/risus*.js', 'embed/chunks/**', '**/*.map'],
    swDest: join(directory, 'sw.js'),
    // Pages read their own query strings, and Pagefind adds a time stamp.
    ignoreURLParametersMatching: [/./],
    dontCacheBustURLsMatching: /^_astro\//,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
  if (warnings.length > 0) throw new Error(`Some of the site would not work offline: ${warnings.join(' ')}`);
}
