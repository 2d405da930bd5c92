import { args, contender, report } from './report.js';

const ROLLERS = {
  async ours() {
    const { roll } = await import('risus-elements/core');
    return (pool) => roll(pool).total;
  },
  async 'rpg-dice-roller'() {
    const { DiceRoll } = await import('@dice-roller/rpg-dice-roller');
    return (pool) => new DiceRoll(pool).total;
  },
  async droll() {
    const { default: droll } = await import('droll');
    return (pool) => droll.roll(pool).total;
  },
};

const [count, ...pools] = args;
const roll = await ROLLERS[contender]();

function meanOf(rolls) {
  let sum = 0;
  for (let made = 0; made < rolls; made++) sum += roll(pools[made % pools.length]);
  return sum / rolls;
}

meanOf(count / 2);
report(() => meanOf(Number(count)));
