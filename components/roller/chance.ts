import { highestTotal, type Pool } from '../core/dice/pool.ts';
import { distributionOf } from '../core/odds/distribution.ts';
import { chanceToMeet } from '../core/odds/target.ts';

/** The odds are worked out on every press of a stepper, and a larger pool than this would make that lag. */
const MOST_WORK = 5e6;

/** Gives a pool's chance against any target, short enough for a button: `56%`. It is empty for a huge pool. */
export function chancesOf(pool: Pool): (target: number) => string {
  if (pool.dice * highestTotal(pool) > MOST_WORK) return () => '';
  const distribution = distributionOf(pool);
  return (target) => {
    if (target > highestTotal(pool)) return '0%';
    if (target <= distribution.min) return '100%';
    // Only what is impossible or certain may read as 0% or 100%.
    const percent = Math.round(chanceToMeet(distribution, target) * 100);
    return percent === 0 ? '<1%' : percent === 100 ? '>99%' : `${percent}%`;
  };
}
