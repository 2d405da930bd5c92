import { execSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'vite';

/** Adds `embed/risus.js` and `embed/risus.all.js` to the site. It must come before whatever lists the files. */
export function embedFiles(): AstroIntegration {
  return {
    name: 'embed-files',
    hooks: {
      // The guide's reference is drawn from the manifest.
      'astro:config:setup': () => void execSync('npx --no cem analyze'),
      'astro:server:setup': ({ server }) => {
        server.middlewares.use('/embed/risus.js', (_request, response) => {
          response.setHeader('Content-Type', 'text/javascript').end(`import '../components/loader.ts';`);
        });
      },
      'astro:build:done': async ({ dir }) => {
        const outDir = fileURLToPath(new URL('embed', dir));
        for (const mode of ['production', 'all']) await build({ mode, build: { outDir } });
      },
    },
  };
}
