import { sheetAfter } from './carry-over.ts';
import type { Ruleset } from './ruleset.ts';
import type { Entrant, FightSetup } from './setup.ts';
import type { Fighter, FightState } from './state.ts';

function entrantOf(state: FightState, fighter: Fighter, rules: Ruleset, groups: string[]): Entrant {
  const { id, leader, mob, circle, cover, neutral } = fighter;
  const sheet = sheetAfter(state, fighter, rules);
  sheet.cliches.forEach((cliche, index) => {
    delete cliche.inappropriate;
    if (fighter.cliches[index]!.inappropriate) cliche.inappropriate = true;
  });
  const entrant: Entrant = { sheet };
  if (leader !== null || mob !== null) {
    const kind = leader === null ? 'mob' : circle ? 'circle' : 'team';
    const key = `${kind} ${leader ?? mob}`;
    if (!groups.includes(key)) groups.push(key);
    entrant.group = { kind, id: groups.indexOf(key) };
  }
  if (leader === id) entrant.leader = true;
  if (id && id === state.aggressor) entrant.aggressor = true;
  if (cover) entrant.cover = cover;
  if (neutral) entrant.neutral = true;
  return entrant;
}

/** A new fight that starts where this one stands: who is left, with their wounds, groups and places. */
export function setupOf(state: FightState, rules: Ruleset): FightSetup {
  const { type, physical, place } = state;
  // A minion's dice go back to its summoner.
  const standing = state.fighters.filter(({ out, master }) => !out && !master);
  const sides = state.pips
    .map((pips, side) => ({ pips, members: standing.filter((fighter) => fighter.side === side) }))
    .filter(({ members }) => members.length);
  const origin = sides[0]?.members[0]!.position ?? 0;
  const distance = (sides[1]?.members[0]!.position ?? origin) - origin;
  const inLines =
    distance >= 0 &&
    sides.every(({ members }, side) =>
      members.every(({ position }) => position - origin === (side ? distance : 0)),
    );
  return {
    sides: sides.map(({ pips, members }) => {
      const groups: string[] = [];
      const entrants = members.map((fighter) => ({
        ...entrantOf(state, fighter, rules, groups),
        ...(!inLines && { position: fighter.position }),
      }));
      return { entrants, ...(pips && { pips }) };
    }),
    ...(type && { type }),
    ...(!physical && { physical }),
    ...(inLines && distance && { distance }),
    ...(place && { place }),
  };
}
