import type { Die } from '../../components/core/dice/pool.ts';
import type { Rank } from '../../components/core/dice/target.ts';
import { fightOdds, targetOdds } from '../../components/core/index.ts';
import { type Grid, range } from './entry.ts';

const RATINGS = range(1, 6);

export function ladderGrid(ranks: readonly Rank[], die: Die): Grid {
  return {
    caption: 'Chance of success, %, by dice rolled',
    head: ['Target', ...RATINGS],
    rows: ranks.map(({ name, target }) => [
      `${target} ${name}`,
      ...RATINGS.map((dice) => ({ chance: targetOdds({ ...die, dice }, target) })),
    ]),
  };
}

export function duelGrid(die: Die): Grid {
  const ratings = RATINGS.slice(1);
  return {
    caption: 'Chance of winning a plain duel, %, by the foe’s dice',
    head: ['Your dice', ...RATINGS],
    rows: ratings.map((own) => [
      own,
      ...RATINGS.map((foe) => ({ chance: fightOdds({ ...die, dice: own }, { ...die, dice: foe }).win })),
    ]),
  };
}
