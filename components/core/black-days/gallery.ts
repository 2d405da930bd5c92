/** The supplement's ready-made foes and places, as text that `parseCharacter` and `parseFight` read. */

export const CREATURES = {
  orc: 'Orc Bodyguard (4) =F(4) M(3) T(2) S(3) C(1)',
  ogre: 'Ogre (4) =F(6) M(4) T(1) S(3) C(1)',
  dragon: 'Dragon (4) =F(10) M(8) T(4) S(5) C(4)',
  jelly: 'Jelly Cube (4) =F(6) M(3) T(0) S(6) C(0)',
} as const;

export const GIANT_MONSTERS = {
  bigDice: 'Firebrick: Big Flame-Breathing Dragon (6d100)',
  manyDice: 'Firebrick: Big Flame-Breathing Dragon (40d6)',
} as const;

export const PLACES = {
  city: 'Crystal City: Capital of the Empire (4), Crime Ridden (2), Shopping Mecca (3), Dirty (3)',
  ruin: 'Khaza Dhul: Haunted City (4), Ancient Traps (3), Secrets (2), Scavengers (4)',
  dungeon: 'The Dungeon: Heavily Patrolled (4), Trapped (3), Undead (2), Lots of Hiding Places (1)',
} as const;
