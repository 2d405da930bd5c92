import { describe, expect, test } from 'vitest';
import { cryptoDice, hordeDice, RisusError, scriptedDice, seededDice } from '../../components/core/index.ts';

const uniform = (sides) => Object.fromEntries(Array.from({ length: sides }, (_, i) => [i + 1, 1 / sides]));

describe.each([
  ['crypto', cryptoDice],
  ['seeded', seededDice(1)],
])('60,000 %s rolls', (_, dice) => {
  test.each([
    ['d6', { sides: 6 }, uniform(6)],
    ['d30', { sides: 30 }, uniform(30)],
    ['demi', { sides: 6, reading: 'demi' }, { 0: 1 / 2, 1: 1 / 6, 2: 1 / 6, 3: 1 / 6 }],
    ['emergency', { sides: 6, reading: 'emergency' }, { 0: 5 / 6, 1: 1 / 6 }],
  ])('of %s show only real faces, as often as expected', (_, die, chances) => {
    const seen = {};
    for (let i = 0; i < 60; i++) {
      for (const face of dice({ ...die, dice: 1000 }).faces) seen[face] = (seen[face] ?? 0) + 1;
    }
    expect(Object.keys(seen)).toEqual(Object.keys(chances));
    for (const [face, chance] of Object.entries(chances)) {
      const sixSigma = 6 * Math.sqrt(60_000 * chance * (1 - chance));
      expect(Math.abs(seen[face] - 60_000 * chance)).toBeLessThan(sixSigma);
    }
  });
});

test('a seed repeats its rolls', () => {
  const pool = { dice: 20, sides: 20 };
  expect(seededDice(7)(pool)).toEqual(seededDice(7)(pool));
  expect(seededDice(7)(pool)).not.toEqual(seededDice(8)(pool));
});

test('a script takes totals and faces, and reads printed demi faces', () => {
  const dice = scriptedDice([14, [1, 5, 0, 3]]);
  expect(dice({ dice: 4, sides: 6 })).toEqual({ faces: [], total: 14 });
  expect(dice({ dice: 4, sides: 6, reading: 'demi' })).toEqual({ faces: [1, 0, 0, 3], total: 4 });
});

test.each([[3], [25], [1.5], [[1, 2, 3]], [[1, 2, 3, 7]]])('4d6 cannot roll %j', (given) => {
  expect(() => scriptedDice([given])({ dice: 4, sides: 6 })).toThrow(RisusError);
});

test.each([
  [0, 0],
  [3, 0],
  [4, 1],
  [7, 1],
  [8, 2],
  [40, 4],
  [255, 6],
  [700, 8],
  [1000, 8],
  [5_000_000_000, 31],
  [Number.MAX_SAFE_INTEGER, 51],
])('a horde of %i has %i dice', (count, dice) => {
  expect(hordeDice(count)).toBe(dice);
});

test.each([-1, 2.5, NaN, 2 ** 53])('%d is no head count', (count) => {
  expect(() => hordeDice(count)).toThrow(RisusError);
});
