// Runs every `*.bench.ts` here, or those named, and keeps the figures that the guide's performance page shows.
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { arch, availableParallelism, cpus, type } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import type { Row } from './row.ts';

const RESULTS = `${import.meta.dirname}/results.json`;
const all = globSync('*.bench.ts', { cwd: import.meta.dirname })
  .map((file) => file.replace('.bench.ts', ''))
  .sort();
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);

/** Whether anything else is at work. The load average will not do, as it counts the benchmark's own browsers. */
async function isBusy(): Promise<boolean> {
  const worked = () => cpus().reduce((sum, { times }) => sum + times.user + times.sys, 0);
  await pause(1000);
  const before = worked();
  await pause(1000);
  return worked() - before > 250;
}

const results = existsSync(RESULTS) ? JSON.parse(readFileSync(RESULTS, 'utf8')) : {};
for (const name of wanted) {
  const busy = await isBusy();
  console.time(name);
  const rows: Row[] = await (await import(`./${name}.bench.ts`)).default();
  const cores = availableParallelism();
  const machine = `${type()} ${arch()}, ${cores} cores, Node ${process.versions.node}`;
  results[name] = { machine, busy, rows };
  for (const { work, ours, peer, goal, met } of rows) {
    const verdict = goal && `goal ${goal}: ${met ? 'met' : 'MISSED'}`;
    console.log(`${work}\n    ${[ours, peer, verdict].filter(Boolean).join('  |  ')}`);
  }
  console.timeEnd(name);
  const kept = Object.fromEntries(
    all.filter((known) => results[known]).map((known) => [known, results[known]]),
  );
  writeFileSync(RESULTS, `${JSON.stringify(kept, null, 2)}\n`);
}
