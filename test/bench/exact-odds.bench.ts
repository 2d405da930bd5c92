import assert from 'node:assert';
import { randomInt } from 'node:crypto';
import { assertAgree, timeFresh } from './fresh.ts';
import { milliseconds, race, type Row } from './row.ts';

const PEER = '@yipe/dice';
/** A first solver, which reran the engine for every pair of totals. It is not run again. */
const PROTOTYPE_MS = 85_000;

function against(trial: string, work: string, pools: string[], goal?: number): Row {
  const timings = timeFresh(trial, ['ours', PEER], pools);
  assertAgree(timings);
  return race(work, timings[0]!.ms, PEER, timings[1]!.ms, goal);
}

function woundingDuel(work: string, fight: string): Row {
  const { ms, megabytes, answer } = timeFresh('duel', ['ours'], [fight], 5)[0]!;
  assert(answer !== null, 'The duel was simulated, not solved.');
  return {
    work,
    ours: `${milliseconds(ms)}, ${Math.round(megabytes)} MB`,
    goal: `${milliseconds(PROTOTYPE_MS / 200)}, 100 MB`,
    met: ms <= PROTOTYPE_MS / 200 && megabytes < 100,
  };
}

export default function (): Row[] {
  // Drawn afresh each run, so that nothing can be tuned to them.
  const drawn = [`${randomInt(11, 50)}d6`, `${randomInt(50, 300)}d6`];
  const drawnFight = [`${randomInt(7, 20)}d8`, `${randomInt(4, 12)}d20`];
  const knight = '(6), 32 Life Points';
  return [
    ...['10d6', ...drawn, '300d6', '6d100'].map((pool) =>
      against('distribution', `First distribution of ${pool}`, [pool], 5),
    ),
    against('fight', 'First fight of 6d6 against 6d6', ['6d6', '6d6'], 2),
    against('fight', 'First fight of 40d6 against 6d100', ['40d6', '6d100'], 10),
    against('fight', `First fight of ${drawnFight.join(' against ')}`, drawnFight),
    woundingDuel('Duel of 6 dice and 32 Life Points each', `A ${knight} vs B ${knight}`),
    woundingDuel(
      'The same, with armour and Wound Dice',
      `A ${knight}, hard armour 3, 1 Wound Die vs B ${knight}, soft armour 2, 2 Wound Dice`,
    ),
  ];
}
