import type { Reading } from '../dice/pool.ts';

/** What brackets say about a cliché: `4`, `3d10`, `4 demi`. */
export interface Rating {
  dice: number;
  sides: number;
  reading?: Reading;
}

/**
 * The dice of a rating, in the languages that sheets are read in (`W` is German for `d`).
 * It captures the count, the sides and the reading. Signs and fractions match, so that `checkPool` can name them.
 */
export const DICE =
  /(?=-?\d|[dw] ?\d)(-?\d+(?:,\d{3})*(?:\.\d+)?)?(?: ?[dw] ?(\d+(?:\.\d+)?))?(?:[ -]?(demi|emergency))?(?:[ -]?(?:di?c?e|d[ée]s?|dad[oi]s?|w[üu]e?rfel|d)(?![\p{L}\d]))?/iu;

export function ratingFrom(count = '1', sides = '6', reading?: string): Rating {
  const rating: Rating = { dice: Number(count.replaceAll(',', '')), sides: Number(sides) };
  if (reading) rating.reading = reading.toLowerCase() as Reading;
  return rating;
}

/** One space between words, and nothing that an editor slipped in unseen. */
export function tidy(text: string): string {
  return text
    .normalize()
    .replace(/[\u00ad\u200b\u200e\u200f\u2060]/g, '')
    .replace(/[（）［］０-９]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();
}

/** Someone's text, short enough to stand in a message. */
export function quote(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 59)}…` : text}”`;
}
