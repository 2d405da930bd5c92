// Each element at its usual size and at ten times that: what a press costs on a slow phone, and what opening it costs.
import assert from 'node:assert';
import { type Cost, growth, median, milliseconds, type Row, sized } from './row.ts';
import { SCENES, withPhone } from './scenes.ts';

const GOAL = 50;
const PRESSES = 12;
const COPIES = 3;

/** Runs in the page. Pressing at the start of a frame leaves out the wait for the screen, which is not ours. */
async function pressToPaint(button) {
  if (button.ariaDisabled === 'true') throw new Error(`“${button.textContent.trim()}” cannot be pressed.`);
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 200 }));
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  button.click();
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - start;
}

/** Runs in the page. A copy reads the same text and the same save, with its code already fetched. */
async function openCopy() {
  const drawn = async (element) => {
    await element.updateComplete;
    const inner = element.shadowRoot.querySelectorAll('risus-combat, risus-character-builder');
    await Promise.all([...inner].map(drawn));
  };
  window.originals ??= [...document.querySelectorAll('gm-table, body > *')].filter((each) => each.shadowRoot);
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  const copies = window.originals.map((original) => original.cloneNode(true));
  window.originals[0].before(...copies);
  await Promise.all(copies.map(drawn));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

async function memoryOf(session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + embedderHeapUsedSize;
}

async function timePresses(page, session, presses) {
  await page.locator(presses[0]).first().waitFor();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    times.push(
      await page
        .locator(presses[press % presses.length])
        .first()
        .evaluate(pressToPaint),
    );
  }
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times.sort((a, b) => a - b);
}

async function costOfOpening(page, session): Promise<Cost> {
  await page.evaluate(openCopy);
  const before = await memoryOf(session);
  const times = [];
  for (let copy = 0; copy < COPIES; copy++) times.push(await page.evaluate(openCopy));
  return { ms: median(times), bytes: ((await memoryOf(session)) - before) / COPIES };
}

/** Three presses in four are at least this quick. A median could hide the slower of two kinds of press. */
const typical = (times) => times[(PRESSES * 3) / 4 - 1];

export default (): Promise<Row[]> =>
  withPhone(async (onBlankPage) => {
    const [pressRows, openRows] = [[], []];
    for (const { work, size, open, presses } of SCENES) {
      const measure = (size) =>
        onBlankPage(async (page, session) => {
          await open(page, size);
          const times = await timePresses(page, session, presses);
          const opening = await costOfOpening(page, session);
          assert.deepEqual(await page.locator('[part~=error]').allTextContents(), [], work);
          return { times, opening };
        });
      const [usual, tenfold] = [await measure(size), await measure(10 * size)];
      const [small, large] = [typical(usual.times), typical(tenfold.times)];
      const slowest = Math.max(...usual.times, ...tenfold.times);
      pressRows.push({
        work: `Press to paint, CPU slowed 4×: ${sized(work, size)}`,
        ours: `${milliseconds(small)} and ${milliseconds(large)}; slowest ${milliseconds(slowest)}`,
        goal: `Under ${GOAL} ms`,
        met: Math.max(small, large) < GOAL,
      });
      openRows.push(growth(`Open ${sized(work, size)}`, usual.opening, tenfold.opening));
    }
    return [...pressRows, ...openRows];
  });
