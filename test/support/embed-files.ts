import { globSync, readFileSync } from 'node:fs';

/** The built embed files by path, for a site that serves its own copy. */
export function embedFiles(): Record<string, string> {
  return Object.fromEntries(
    globSync('embed/**/*.js', { cwd: 'dist' }).map((path) => [
      `/${path.replaceAll('\\', '/')}`,
      readFileSync(`dist/${path}`, 'utf8'),
    ]),
  );
}
