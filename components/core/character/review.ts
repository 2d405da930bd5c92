import type { RuleId } from '../rules.ts';

/** Something to tell the player about a sheet. None of them stops it from being played. */
export interface Finding {
  rule: RuleId;
  text: string;
  /** It breaks a rule. Any other finding is advice. */
  breach: boolean;
}

/** A new character, checked against the rules for making one. */
export interface Review {
  spent: number;
  budget: number;
  unit: 'dice' | 'points';
  /** What each cliché costs, in the sheet's order. */
  costs: number[];
  findings: Finding[];
}

export const breach = (rule: RuleId, text: string): Finding => ({ rule, text, breach: true });
export const advice = (rule: RuleId, text: string): Finding => ({ rule, text, breach: false });

/** Adds up the costs. Spending less than the budget is legal. */
export function reviewOf(
  rule: RuleId,
  { costs, budget, unit }: Pick<Review, 'costs' | 'budget' | 'unit'>,
  findings: Finding[],
): Review {
  const spent = costs.reduce((sum, cost) => sum + cost, 0);
  const over = breach(
    rule,
    `The sheet costs ${spent} ${unit}, which is ${spent - budget} over the ${budget} allowed.`,
  );
  return { spent, budget, unit, costs, findings: spent > budget ? [over, ...findings] : findings };
}

export const isLegal = ({ findings }: Review): boolean => !findings.some((finding) => finding.breach);
