import { randomInt } from 'node:crypto';
import { assertAgree, timeFresh } from './fresh.ts';
import { race, type Row } from './row.ts';

const ROLLS = 200_000;

const perSecond = (ms: number): string => `${(ROLLS / ms / 1000).toPrecision(2)} million a second`;

export default function (): Row[] {
  const pools = [6, 6, 8, 10, 20].map((sides) => `${randomInt(1, 9)}d${sides}`);
  const peers = ['rpg-dice-roller', 'droll'];
  const timings = timeFresh('roll', ['ours', ...peers], [ROLLS, ...pools], 5);
  assertAgree(timings, 0.01);
  const work = `Parse and roll ${pools.join(', ')} in turn`;
  return peers.map((peer, index) =>
    race(work, timings[0]!.ms, peer, timings[index + 1]!.ms, index ? undefined : 10, perSecond),
  );
}
