import { highestTotal } from '../dice/pool.ts';
import { number } from '../lesson/inputs.ts';
import { lesson } from '../lesson/lesson.ts';
import { diceCount } from '../lesson/words.ts';

export default lesson({
  inputs: { dice: number('Dice in the cliché', 4, 1, 12) },
  run({ dice }, { roll, step }) {
    const pool = { dice, sides: 6, reading: 'demi' } as const;
    const { total } = roll('Sorcerer', pool);
    step('equivalence/demi-dice', 'Read the faces', `Each 4, 5 and 6 is a blank. The rest come to ${total}.`);
    step('equivalence/demi-dice', 'Know what to expect', `On average ${diceCount(dice)} will give ${dice}.`);
    return { results: { Total: total, Average: dice, Highest: highestTotal(pool) } };
  },
  examples: [
    {
      id: 'sorcerer',
      title: 'Reading a roll',
      story: 'A Sorcerer (4) throws four ordinary dice, and they land on 3, 6, 2 and 4.',
      ours: true,
      rolls: [[3, 6, 2, 4]],
      expected: { Total: 5, Average: 4, Highest: 12 },
    },
  ],
});
