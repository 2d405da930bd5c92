import { register } from '../shared/register.ts';
import { RisusOdds } from './risus-odds.ts';

register('risus-odds', RisusOdds);

export { RisusOdds };

declare global {
  interface HTMLElementTagNameMap {
    'risus-odds': RisusOdds;
  }
}
