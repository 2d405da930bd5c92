import { expect, test } from 'vitest';
import { numeral } from '../../components/core/numeral.ts';

test.each([
  [0, '0'],
  [-6, '-6'],
  [2.5, '2.5'],
  [1 / 3, '0.33'],
  [999.999, '1,000'],
  [-1200, '-1,200'],
  [Number.MAX_SAFE_INTEGER, '9,007,199,254,740,991'],
])('%d is written %s', (amount, written) => {
  expect(numeral(amount)).toBe(written);
});
