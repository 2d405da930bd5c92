import { choose, contest, pass } from './attack.ts';
import type { MoveTable } from './ruleset.ts';
import { disband, lead, noVolunteer, teamUp, volunteer } from './teams.ts';

/** The moves that every ruleset shares. `refereed` adds the GM's. */
export const COMMON_MOVES: MoveTable = {
  contest,
  pass,
  choose,
  'form-team': teamUp,
  disband,
  volunteer,
  'no-volunteer': noVolunteer,
  lead,
};
