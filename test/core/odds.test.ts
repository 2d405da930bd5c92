import { describe, expect, test } from 'vitest';
import * as core from '../../components/core/index.ts';
import published from '../cases/odds.json' with { type: 'json' };

const { distribution, exchangeOdds, fightOdds, targetOdds, RisusError } = core;

function expectClose(actual, expected, tolerance = 1e-9) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(tolerance * expected);
}

test.each(published.cases)('$call $args $field', ({ call, args, field, value }) => {
  const result = core[call](...args);
  expectClose(field ? result[field] : result, value);
});

/** Counts the ways to roll each total in whole numbers, so that nothing is rounded until the end. */
function countedChances(dice, faces) {
  let ways = [1n];
  const highest = Math.max(...faces);
  for (let die = 0; die < dice; die++) {
    const next = Array(ways.length + highest).fill(0n);
    ways.forEach((count, total) => count && faces.forEach((face) => (next[total + face] += count)));
    ways = next;
  }
  const all = BigInt(faces.length) ** BigInt(dice);
  return ways.map((count) => Number((count << 1000n) / all) / 2 ** 1000);
}

const plain = (sides) => Array.from({ length: sides }, (_, face) => face + 1);
const DEMI = [1, 2, 3, 0, 0, 0];

describe('distribution', () => {
  test.each([
    ['1d2', 1, plain(2)],
    ['7d3', 7, plain(3)],
    ['1000d2', 1000, plain(2)],
    ['400d6', 400, plain(6)],
    ['45d30', 45, plain(30)],
    ['3d1000', 3, plain(1000)],
    ['200 demi', 200, DEMI],
    ['5 emergency', 5, [1, 0, 0, 0, 0, 0]],
  ])('%s matches a count of every roll, tails included', (pool, dice, faces) => {
    const { min, probabilities } = distribution(pool);
    const counted = countedChances(dice, faces);
    expect(min).toBe(dice * Math.min(...faces));
    expect(min + probabilities.length).toBe(counted.length);
    const errors = probabilities.map((chance, at) =>
      counted[min + at] > 1e-280 ? Math.abs(chance / counted[min + at] - 1) : 0,
    );
    expect(Math.max(...errors)).toBeLessThan(1e-11);
  });

  test('the largest pool has the mean and variance that it should', () => {
    const { min, probabilities } = distribution('1000d1000');
    const moment = (of) => probabilities.reduce((sum, chance, at) => sum + chance * of(min + at), 0);
    expect(probabilities.every((chance) => chance >= 0)).toBe(true);
    expectClose(
      moment((total) => total),
      500_500,
    );
    expectClose(
      moment((total) => (total - 500_500) ** 2),
      (1000 * (1000 ** 2 - 1)) / 12,
    );
  });
});

test('zero dice always total zero', () => {
  expect(distribution('0d6')).toEqual({ min: 0, probabilities: [1] });
  expect([targetOdds('0 demi', 0), targetOdds('0d6', 1)]).toEqual([1, 0]);
  expect(exchangeOdds('0d6', '0d6')).toEqual({ win: 0, tie: 1, lose: 0 });
  expect(fightOdds('0d6', '0d6')).toMatchObject({ win: 0, lose: 0, draw: 1 });
  expect(fightOdds('1d6', '0d6')).toMatchObject({ win: 1, lose: 0, draw: 0 });
});

describe('helpers', () => {
  const everyRoll = (dice, faces) =>
    dice ? everyRoll(dice - 1, faces).flatMap((roll) => faces.map((face) => [...roll, face])) : [[]];
  const sum = (faces) => faces.reduce((total, face) => total + face, 0);
  const funky = (roll) =>
    Math.max(sum(roll.filter((face) => face === 6)), ...roll.filter((face) => face > 6));

  test.each([
    ['3d4', 3, plain(4), funky],
    ['4d8', 4, plain(8), funky],
    ['3d20', 3, plain(20), funky],
    ['0d10', 0, plain(10), funky],
    ['4 demi', 4, DEMI, (roll) => sum(roll.filter((face) => face === 3))],
  ])('%s adds what trying every roll says', (helper, dice, faces, share) => {
    const shares = everyRoll(dice, faces).map(share);
    // With no dice of their own, the leader beats a d20 with one face fewer than the share.
    const win = sum(shares.map((total) => Math.min(20, Math.max(0, total - 1)) / 20)) / shares.length;
    expectClose(exchangeOdds('0d6', '1d20', { helpers: [helper] }).win, win);
  });
});

test.each([
  [() => targetOdds('3d6', NaN), /target is a number/],
  [() => distribution('1001d6'), /1,000 dice/],
  [() => fightOdds('1000d1000', '1000d1000'), /too large/],
  [() => fightOdds('2 demi', '3 demi', { inappropriate: true }), /Black Days option/],
  [() => exchangeOdds('1000d1000', '1d6', { helpers: Array(9).fill('9d1000') }), /too large/],
])('refuses by name: %s', (ask, message) => {
  expect(ask).toThrow(RisusError);
  expect(ask).toThrow(message);
});

test('a demi die can fight an ordinary one', () => {
  // Of 36 rolls, the demi die wins 3 and ties 3.
  expect(fightOdds('1 demi', '1d6').win).toBeCloseTo(3 / 33, 12);
});
