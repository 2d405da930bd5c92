// `risus-elements/core`: the rules, with no DOM.
export type { Character, Cliche } from './character/character.ts';
export { hordeDice } from './character/horde.ts';
export { cryptoDice, type Dice, type Roll } from './dice/dice.ts';
export { makePool, type Pool } from './dice/pool.ts';
export { scriptedDice } from './dice/scripted.ts';
export { seededDice } from './dice/seeded.ts';
export { RisusError } from './error.ts';
export type { RuleId, RulesetId } from './rules.ts';
export { type NamedPool, parsePool, roll } from './notation/pool.ts';
export { parseCharacter } from './notation/character.ts';
export { parseFight } from './notation/fight.ts';
export { makeCharacter } from './notation/make-character.ts';
export { makeFight } from './notation/make-fight.ts';
export { type Guess, joinGuesses, parseSheets, splitGuess } from './notation/sheets.ts';
export { exchangeOdds } from './exchange-odds.ts';
export { fightOdds } from './fight-odds.ts';
export { distribution, targetOdds } from './pool-odds.ts';
