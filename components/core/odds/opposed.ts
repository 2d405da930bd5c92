import type { Distribution } from './distribution.ts';

export interface ExchangeOdds {
  win: number;
  tie: number;
  lose: number;
}

/** One roll against another. Each chance is summed for itself, as one minus the others would lose a small one. */
export function opposedOdds(own: Distribution, other: Distribution): ExchangeOdds {
  const { probabilities: ours } = own;
  const { probabilities: theirs } = other;
  const end = Math.max(own.min + ours.length, other.min + theirs.length);
  let [win, tie, lose, oursBelow, theirsBelow] = [0, 0, 0, 0, 0];
  for (let total = Math.min(own.min, other.min); total < end; total++) {
    const we = ours[total - own.min] ?? 0;
    const they = theirs[total - other.min] ?? 0;
    win += we * theirsBelow;
    tie += we * they;
    lose += they * oursBelow;
    oursBelow += we;
    theirsBelow += they;
  }
  const all = win + tie + lose;
  return { win: win / all, tie: tie / all, lose: lose / all };
}
