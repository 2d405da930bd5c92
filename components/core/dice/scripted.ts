import { RisusError } from '../error.ts';
import type { Dice, Occasion, Roll } from './dice.ts';
import { facesOf, highestTotal, lowestTotal, makePool, type Pool, readFace } from './pool.ts';

/** A roll made elsewhere: a bare total, or the faces. */
export type GivenRoll = number | readonly number[];

/** Checks that the pool could have made the roll. Demi faces may be given as printed or as read. */
export function acceptRoll(given: GivenRoll, pool: Pool, occasion?: Occasion): Roll {
  if (typeof given === 'number') {
    const lowest = occasion?.share ? 0 : lowestTotal(pool);
    const highest = highestTotal(pool);
    if (!Number.isInteger(given) || given < lowest || given > highest) {
      throw new RisusError(`${makePool(pool)} gives ${lowest} to ${highest}, not ${given}.`);
    }
    return { faces: [], total: given };
  }
  if (given.length !== pool.dice) {
    throw new RisusError(
      `${makePool(pool)} needs ${pool.dice} faces or one total, not ${given.length} faces.`,
    );
  }
  const read = facesOf(pool);
  const faces = given.map((face) => {
    if (read.includes(face)) return face;
    if (Number.isInteger(face) && face >= 1 && face <= pool.sides) return readFace(face, pool.reading);
    throw new RisusError(`No die in ${makePool(pool)} shows ${face}.`);
  });
  return { faces, total: faces.reduce((sum, face) => sum + face, 0) };
}

const exhausted: Dice = (pool) => {
  throw new RisusError(`No roll was given for ${makePool(pool)}.`);
};

/** Plays the given rolls in order, then turns to `rest`. A pool of no dice uses none of them. */
export function scriptedDice(script: readonly GivenRoll[], rest: Dice = exhausted): Dice {
  let next = 0;
  return (pool, occasion) => {
    if (pool.dice === 0) return { faces: [], total: 0 };
    const given = script[next++];
    return given === undefined ? rest(pool, occasion) : acceptRoll(given, pool, occasion);
  };
}
