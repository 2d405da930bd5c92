import type { RuleId } from './rules.ts';

/** Bad input or an illegal move. The message names the cause and is fit to show to a reader. */
export class RisusError extends Error {
  override name = 'RisusError';
  /** The rule that refused the move, if one did. */
  readonly rule: RuleId | undefined;

  constructor(message: string, rule?: RuleId) {
    super(message);
    this.rule = rule;
  }
}
