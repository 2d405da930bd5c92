import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Dice, diceFrom } from './dice.ts';

export function seededGenerator(seed: number): ReturnType<typeof xoroshiro128plus> {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start out alike until the generator has jumped.
  generator.jump();
  return generator;
}

/** The same seed gives the same rolls. */
export function seededDice(seed: number): Dice {
  const generator = seededGenerator(seed);
  return diceFrom((sides) => uniformInt(generator, 1, sides));
}
