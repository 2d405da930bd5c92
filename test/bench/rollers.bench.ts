// A page of 1,000 rollers, from asking for the script until all are drawn and can be pressed.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumPath } from '../support/browser.ts';
import { embedFiles } from '../support/embed-files.ts';
import { serve } from '../support/serve.ts';
import { median, race, type Row } from './row.ts';

const COUNT = 1000;
const RUNS = 21;
const CONTENDERS = [
  { name: 'risus-roller', script: '/embed/risus.js' },
  { name: 'vellum-dice', script: '/vellum-dice.js' },
];

const pageOf = (tag) =>
  `<!doctype html>${Array.from({ length: COUNT }, (_, index) => `<p>Roll <${tag}>${1 + (index % 9)}d6</${tag}> now.</p>`).join('')}`;

async function untilPressable({ name, script }) {
  const start = performance.now();
  await import(script);
  await customElements.whenDefined(name);
  await Promise.all([...document.querySelectorAll(name)].map((roller) => roller.updateComplete));
  // Nothing can be pressed until it has been laid out.
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

export default async function (): Promise<Row[]> {
  const server = await serve({
    ...embedFiles(),
    '/vellum-dice.js': readFileSync('node_modules/vellum-dice/vellum-dice.js', 'utf8'),
    ...Object.fromEntries(CONTENDERS.map(({ name }) => [`/${name}`, pageOf(name)])),
  });
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const times = CONTENDERS.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, contender] of CONTENDERS.entries()) {
      const page = await browser.newPage();
      await page.goto(server.url + contender.name);
      times[index].push(await page.evaluate(untilPressable, contender));
      await page.close();
    }
  }
  await browser.close();
  server.close();

  const [ours, theirs] = times.map(median);
  return [race('A page of 1,000 rollers, until all can be pressed', ours, 'vellum-dice', theirs, 1)];
}
