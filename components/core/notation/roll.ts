import { highestTotal, type Pool } from '../dice/pool.ts';
import type { GivenRoll } from '../dice/scripted.ts';
import { RisusError } from '../error.ts';
import { quote, tidy } from './rating.ts';

/**
 * Reads what was rolled at the table: a total, or faces parted by spaces, commas, full stops or plus signs.
 * A phone's number pad has no space, so faces may also be run together where they cannot be the total.
 */
export function parseRoll(text: string, pool: Pool): GivenRoll {
  const typed = tidy(text);
  if (!/^\d[\d ,.;+]*$/.test(typed)) {
    throw new RisusError(
      `Type the total, such as 14, or the faces, such as 3 5 6${typed && `, not ${quote(typed)}`}.`,
    );
  }
  const figures = typed.match(/\d+/g)!;
  if (figures.length > 1) return figures.map(Number);
  const [figure] = figures;
  const cannotBeTotal = Number(figure) > highestTotal(pool) || figure.startsWith('0');
  const oneEach = pool.sides < 10 && figure.length === pool.dice;
  return oneEach && cannotBeTotal ? [...figure].map(Number) : Number(figure);
}
