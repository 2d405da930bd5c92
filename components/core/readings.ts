import type { Reading } from './dice/pool.ts';
import type { RulesetId } from './rules.ts';

/** How each supplement reads its dice. It is apart from the rulesets, so that a roller loads neither. */
export const READINGS: Partial<Record<RulesetId, Reading>> = { equivalence: 'demi' };
