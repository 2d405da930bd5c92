import { RisusError } from '../error.ts';

/** The request is legal, but the exact solver cannot answer it. A simulation may. */
export class BeyondExact extends RisusError {}

/** In multiplications: about a second's worth. */
export const MAX_WORK = 1e9;

export function checkWork(work: number, what: string): void {
  if (work > MAX_WORK) throw new BeyondExact(`${what} is too large to work out exactly. Try fewer dice.`);
}
