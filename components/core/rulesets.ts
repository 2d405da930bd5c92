import type { Ruleset } from './combat/ruleset.ts';
import type { RulesetId } from './rules.ts';

const RULESETS: Record<RulesetId, () => Promise<Ruleset>> = {
  'black-days': async () => (await import('./black-days/ruleset.ts')).blackDays,
  equivalence: async () => (await import('./equivalence/ruleset.ts')).equivalence,
};

/** Fetches one supplement's fight rules, and none of the other's, without the GM's moves. */
export function loadUnrefereed(id: RulesetId): Promise<Ruleset> {
  return RULESETS[id]();
}

/** Fetches one supplement's fight rules, with the GM's moves. */
export async function loadRuleset(id: RulesetId): Promise<Ruleset> {
  const [rules, { refereed }] = await Promise.all([loadUnrefereed(id), import('./combat/referee.ts')]);
  return refereed(rules);
}
