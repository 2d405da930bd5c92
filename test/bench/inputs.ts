// Text of any size, drawn afresh on each run so that nothing can be tuned to it.
import { randomInt } from 'node:crypto';

const SYLLABLES = ['bra', 'kel', 'mor', 'tha', 'vin', 'gru', 'sol', 'ëth', 'ran', 'wyn', 'zab', 'fen'];
const TRADES = ['Sailor', 'Hedge Witch', 'Fibber', 'Tax Collector', 'Duellist', 'Cook', 'Grave Robber'];

const RULES = ['combat', 'pumping', 'teams', 'mobs', 'hordes', 'wounds', 'hard-armor', 'missiles'];

const pick = (items) => items[randomInt(items.length)];
export const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const name = () =>
  several(5, () => pick(SYLLABLES))
    .join('')
    .replace(/^./, (first) => first.toUpperCase());
export const cliche = (dice = randomInt(2, 6)) => `${pick(TRADES)} of ${name()} (${dice})`;
export const sheet = (cliches = 3, dice?) => `${name()}: ${several(cliches, () => cliche(dice)).join(', ')}`;
export const sheets = (count, dice?) => several(count, () => sheet(3, dice)).join('\n');

/** Two equal sides. With `Team`, each is a team. */
export function fight(combatants, group = '', dice?) {
  const side = () => `${group && `${group}:\n`}${sheets(combatants / 2, dice)}`;
  return `${side()}\nvs\n${side()}`;
}

export const mob = (combatants) => `Mob:\n${sheets(combatants - 1)}\nvs\n${sheet(3, 6)}`;

/** A rule whose example has dice to roll. */
export const rule = () => `black-days/${pick(RULES)}`;
