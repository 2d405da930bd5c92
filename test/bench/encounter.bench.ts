import assert from 'node:assert';
import { chromium } from '@playwright/test';
import { chromiumPath } from '../support/browser.ts';
import { embedFiles } from '../support/embed-files.ts';
import { serve } from '../support/serve.ts';
import { median, milliseconds, type Row } from './row.ts';

const RUNS = 5;
const HEROES = ['Viking (4)', 'Witch (4)', 'Squire (3)', 'Friar (3)'];
// Both are close fights, which take the most simulating to pin down.
const ENCOUNTERS = {
  'Four heroes, as a team, against a boss and a horde': `Team: ${HEROES.join(', ')}\nvs\nTroll (8)\n40 goblins`,
  'Four heroes, each alone, against a boss and a horde': `${HEROES.join('\n')}\nvs\nTroll (4)\n40 goblins`,
};

/** Runs in the page: from adding the element, its code not yet fetched, until it shows its final figure. */
async function timeEncounter(text: string) {
  let longest = 0;
  // The browser reports only tasks over 50 ms.
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  const start = performance.now();
  const odds = document.body.appendChild(
    Object.assign(document.createElement('risus-odds'), { textContent: text }),
  );
  const find = (selector: string) => odds.shadowRoot?.querySelector(selector);
  const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  while (!find('[part=method]')?.textContent?.includes('simulated') || find('progress')) {
    await pause(5);
    if (performance.now() - start > 30_000)
      throw new Error(`No answer came: ${odds.shadowRoot?.textContent}`);
  }
  const ms = performance.now() - start;
  await pause(100);
  return { ms, longest, method: find('[part=method]')!.textContent! };
}

export default async function (): Promise<Row[]> {
  const server = await serve({
    ...embedFiles(),
    '/': '<!doctype html><body><script type="module" src="/embed/risus.js"></script>',
  });
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const rows: Row[] = [];
  try {
    for (const [work, text] of Object.entries(ENCOUNTERS)) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) {
        const page = await browser.newPage();
        await page.goto(server.url);
        runs.push(await page.evaluate(timeEncounter, text));
        await page.close();
      }
      const [, margin, fights] = /±([\d.]+)% from ([\d,]+)/.exec(runs[0]!.method)!;
      assert(Number(margin) <= 1, `The margin is ${margin}%.`);
      const ms = median(runs.map((run) => run.ms));
      const longest = median(runs.map((run) => run.longest));
      rows.push({
        work: `${work}, to ±1% (${fights} fights)`,
        ours: `${milliseconds(ms)}, ${longest ? `longest task ${milliseconds(longest)}` : 'no task over 50 ms'}`,
        goal: '1,000 ms, 50 ms',
        met: ms <= 1000 && longest <= 50,
      });
    }
  } finally {
    await browser.close();
    server.close();
  }
  return rows;
}
