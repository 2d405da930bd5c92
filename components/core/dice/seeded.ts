import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Dice, diceFrom } from './dice.ts';

/** The same seed gives the same rolls. */
export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start out alike until the generator has jumped.
  generator.jump();
  return diceFrom((sides) => uniformInt(generator, 1, sides));
}
