import { RisusError } from '../error.ts';
import { findRule, RULES } from '../rules.ts';
import type { Ruleset } from './ruleset.ts';

/** Settings that are not rules in their own right, and the rule that each belongs to. */
const SETTINGS: Record<string, string> = {
  bleeding: 'black-days/wounds',
  'late-pips': 'black-days/drama-dice',
  'lift-reduction': 'black-days/multiple-attacks',
};

/** Asking for any of these is asking for Life Points. */
const WOUNDING = ['life-points', 'bleeding', 'wound-dice', 'soft-armor', 'hard-armor'];

export function refuseForeign(rules: Pick<Ruleset, 'title'>, what: string, owner: string): never {
  const title = owner.startsWith('black-days') ? 'a Black Days' : 'an Equivalence';
  const ruleset = owner.split('/')[0];
  throw new RisusError(
    `${what} is ${title} option, which ${rules.title} does not use. Leave it out, or set ruleset="${ruleset}".`,
  );
}

/** Reads `wounds lethality`. The name of a rule that always applies is accepted, and changes nothing. */
export function parseOptions(given: string | readonly string[], rules: Ruleset): string[] {
  const words = typeof given === 'string' ? given : given.join(' ');
  const on = new Set<string>();
  for (const word of words
    .toLowerCase()
    .replaceAll('armour', 'armor')
    .match(/[^\s,;]+/g) ?? []) {
    const name = word.replace(`${rules.id}/`, '');
    if (!rules.options.includes(name) && !findRule(`${rules.id}/${name}`)) {
      const owner = RULES.find((rule) => rule.name === name || rule.id === name)?.id;
      const foreign = owner ?? (Object.hasOwn(SETTINGS, name) && SETTINGS[name]);
      if (foreign) refuseForeign(rules, `“${word}”`, foreign);
      throw new RisusError(`There is no option “${word}”. Choose from: ${rules.options.join(', ')}.`);
    }
    on.add(name);
    if (WOUNDING.includes(name)) on.add('wounds');
  }
  return rules.options.filter((name) => on.has(name));
}
