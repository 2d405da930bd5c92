import { register } from '../shared/register.ts';
import { RisusRoller } from './risus-roller.ts';

register('risus-roller', RisusRoller);

export { RisusRoller };

declare global {
  interface HTMLElementTagNameMap {
    'risus-roller': RisusRoller;
  }
}
