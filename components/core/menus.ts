import type { Menu } from './combat/menu.ts';
import type { RulesetId } from './rules.ts';

const MENUS: Record<RulesetId, () => Promise<{ menu: Menu }>> = {
  'black-days': () => import('./black-days/menu.ts'),
  equivalence: () => import('./equivalence/menu.ts'),
};

/** Fetches the labels and forms for one supplement's moves. */
export async function loadMenu(id: RulesetId): Promise<Menu> {
  return (await MENUS[id]()).menu;
}
