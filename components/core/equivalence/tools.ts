import type { PoolModifier } from '../combat/ruleset.ts';

export const diceWithoutTools = (dice: number): number => Math.ceil(dice / 2);

export const toolPenalty: PoolModifier = {
  rule: 'equivalence/tools',
  kind: 'pool-tools',
  apply: (dice, _, { missingTools }) => (missingTools ? diceWithoutTools(dice) : dice),
};
