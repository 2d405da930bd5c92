// From a press on the tracker until its frame is painted, with the CPU slowed. Needs `npm run build:embed` first.
import { chromium } from '@playwright/test';
import { chromiumPath } from '../support/browser.ts';
import { embedFiles } from '../support/embed-files.ts';
import { serve } from '../support/serve.ts';
import { median, milliseconds, type Row } from './row.ts';

const GOAL = 50;
const PRESSES = 21;
const FIGHTS = [
  { work: 'a duel', text: 'Viking (20) vs Ogre (20)', played: 0 },
  { work: 'after 5,000 actions', text: 'Viking (20) vs Ogre (20)', played: 5000 },
  { work: '200 combatants', text: '100 Guards (3 each)<br>vs<br>100 Orcs (3 each)', played: 0 },
  { work: 'two teams of 100', text: 'Team: 100 Guards (3 each)<br>vs<br>Team: 100 Orcs (3 each)', played: 0 },
];

/** Ties hurt nobody, so they make a history of any length. */
async function playTies(fight, count) {
  const { dice } = fight;
  fight.dice = () => ({ faces: [], total: 70 });
  const button = fight.shadowRoot.querySelector('[part=roll]');
  for (let played = 0; played < count; played++) {
    button.click();
    await fight.updateComplete;
  }
  fight.dice = dice;
}

async function pressToPaint(fight) {
  await new Promise((resolve) => setTimeout(resolve, 100));
  // Pressing at the start of a frame leaves out the wait for the screen, which is not ours.
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  fight.shadowRoot.querySelector('[part=roll]').click();
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - start;
}

export default async function (): Promise<Row[]> {
  const pages = FIGHTS.map(({ text }, index) => [
    `/${index}`,
    `<!doctype html><risus-combat>${text}</risus-combat><script type="module" src="/embed/risus.js"></script>`,
  ]);
  const server = await serve({ ...embedFiles(), ...Object.fromEntries(pages) });
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const rows = [];
  for (const [index, { work, played }] of FIGHTS.entries()) {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    await page.goto(server.url + index);
    await page.locator('[part=roll]').waitFor();
    const fight = page.locator('risus-combat');
    await fight.evaluate(playTies, played);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const times = [];
    for (let press = 0; press < PRESSES; press++) times.push(await fight.evaluate(pressToPaint));
    await page.close();
    const time = median(times);
    rows.push({
      work: `Press to paint, CPU slowed 4×: ${work}`,
      ours: milliseconds(time),
      goal: `Under ${GOAL} ms`,
      met: time < GOAL,
    });
  }
  await browser.close();
  server.close();
  return rows;
}
