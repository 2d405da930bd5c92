import { register } from '../shared/register.ts';
import { RisusCombat } from './risus-combat.ts';

register('risus-combat', RisusCombat);

export { RisusCombat };

declare global {
  interface HTMLElementTagNameMap {
    'risus-combat': RisusCombat;
  }
}
