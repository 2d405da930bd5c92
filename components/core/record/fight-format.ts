import { validated } from './damage.ts';
import { storedFight } from './fight-schema.ts';
import type { Format } from './format.ts';
import type { FightRecord } from './record.ts';
import { restoreFight } from './restore.ts';

/** `Odda, Bram and 2 more`. */
export function listNames(names: readonly string[]): string {
  const shown = names.slice(0, names.length > 3 ? 2 : 3).map((name) => name.slice(0, 40));
  if (names.length > 3) shown.push(`${names.length - 2} more`);
  return new Intl.ListFormat('en-GB').format(shown);
}

export const fightFormat: Format<FightRecord> = {
  name: 'risus-fight',
  noun: 'fight',
  pack: ({ start, opening, entries, position }) => ({ start, opening, entries, position }),
  unpack: (data) => restoreFight(validated(storedFight, data)),
  describe({ start: { fighters } }) {
    const names = (first: boolean): string =>
      listNames(fighters.filter(({ side }) => (side === 0) === first).map(({ name }) => name));
    return `${names(true)} against ${names(false)}`;
  },
};
