import { RisusError } from '../error.ts';

/** Reads a target as an attribute or a form gives it. Nothing, or a blank, is no target. */
export function readTarget(target: number | string | undefined): number | undefined {
  const text = `${target ?? ''}`.trim();
  if (!text) return;
  if (/^\d{1,7}$/.test(text)) return Number(text);
  throw new RisusError(`A target is a whole number up to 9,999,999, not "${text}". Try target="10".`);
}
