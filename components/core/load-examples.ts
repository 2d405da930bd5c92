import { LESSONS as BLACK_DAYS } from './black-days/lessons.ts';
import { LESSONS as EQUIVALENCE } from './equivalence/lessons.ts';
import { RisusError } from './error.ts';
import type { WorkedExample } from './lesson/lesson.ts';
import { findRule, type RuleEntry } from './rules.ts';

const LESSONS = { 'black-days': BLACK_DAYS, equivalence: EQUIVALENCE };

export function hasExamples({ ruleset, name }: RuleEntry): boolean {
  return name in LESSONS[ruleset];
}

/** Fetches one rule's worked examples, and no other's. */
export async function loadExamples(id: string): Promise<readonly WorkedExample[]> {
  const rule = findRule(id);
  if (!rule) throw new RisusError(`No rule is named “${id}”. Try black-days/hard-armor.`);
  const load = LESSONS[rule.ruleset][rule.name];
  if (!load) throw new RisusError('This rule is advice, with nothing to work out.', rule.id);
  return (await load()).default;
}

/** The named example, or the first. */
export function findExample(examples: readonly WorkedExample[], id?: string | null): WorkedExample {
  const example = id ? examples.find((each) => each.id === id) : examples[0];
  if (example) return example;
  throw new RisusError(`This rule has no example “${id}”. Try ${examples.map(({ id }) => id).join(', ')}.`);
}
