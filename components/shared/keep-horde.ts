import type { ReactiveControllerHost } from 'lit';
import { hordeFormat, type SavedHorde } from '../core/record/horde-format.ts';
import { Keeper, type Keeping } from './keeper.ts';

/** The key itself is left to the fight against the horde. */
export function keepHorde(
  host: ReactiveControllerHost,
  key: string,
  keeping: Keeping<SavedHorde>,
): Keeper<SavedHorde> {
  return new Keeper(host, `${key}/horde`, hordeFormat, keeping);
}
