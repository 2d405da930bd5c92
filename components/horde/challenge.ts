import '../combat/define.ts';
import { readNewcomers } from '../combat/panels/newcomers.ts';
import { makeFight } from '../core/notation/make-fight.ts';

/** The text of a fight between some challengers and a horde. */
export function challengeText(challengers: string, name: string, heads: number): string {
  const horde = { sheet: { name, cliches: [], heads } };
  return makeFight({ sides: [{ entrants: readNewcomers(challengers) }, { entrants: [horde] }] });
}
