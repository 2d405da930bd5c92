import { percent } from '../core/lesson/words.ts';

/** `89.5%`, or `<0.1%`: short enough for a narrow chart. */
export const chanceText = (chance: number, digits = 1): string =>
  percent(chance, digits).replace('under ', '<').replace('over ', '>');
