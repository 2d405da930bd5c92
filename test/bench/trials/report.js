import { performance } from 'node:perf_hooks';
import process from 'node:process';

export const [contender, ...args] = process.argv.slice(2);

/** Times one call, with its library already imported. `summarise` turns the result into a number, off the clock. */
export function report(work, summarise = (answer) => answer) {
  // The clock's own first use takes a moment.
  performance.now();
  const start = performance.now();
  const result = work();
  const ms = performance.now() - start;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  process.stdout.write(JSON.stringify({ ms, megabytes, answer: summarise(result) }));
}
