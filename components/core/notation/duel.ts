import type { FightSetup } from '../combat/setup.ts';

// One to three plain words. Whatever joins two combatants or sides is left to the full reader.
const WORD = "(?!(?:and|with|vs?|versus)\\b)\\p{L}+(?:[-']\\p{L}+)?";
const DUELLIST = `(${WORD}(?: ${WORD}){0,2}) ?\\(([1-9]\\d?)\\)`;
const DUEL = /* @__PURE__ */ new RegExp(`^${DUELLIST}\\svs\\.?\\s${DUELLIST}$`, 'iu');

export const isPlainDuel = (text: string): boolean => DUEL.test(text);

/** Reads `Viking (4) vs Ogre (3)`, and fetches the full reader, which is many times the size, for anything else. */
export async function loadFight(text: string): Promise<FightSetup> {
  const duel = DUEL.exec(text);
  if (!duel) return (await import('./fight.ts')).parseFight(text);
  const sides = [1, 3].map((at) => {
    const cliche = { name: duel[at]!, dice: Number(duel[at + 1]), sides: 6, doublePump: false };
    return { entrants: [{ sheet: { name: null, cliches: [cliche] } }] };
  });
  return { sides };
}
