import { register } from '../shared/register.ts';
import { RisusHorde } from './risus-horde.ts';

register('risus-horde', RisusHorde);

export { RisusHorde };

declare global {
  interface HTMLElementTagNameMap {
    'risus-horde': RisusHorde;
  }
}
