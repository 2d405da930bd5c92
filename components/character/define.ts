import { register } from '../shared/register.ts';
import { RisusCharacter } from './risus-character.ts';

register('risus-character', RisusCharacter);

export { RisusCharacter };

declare global {
  interface HTMLElementTagNameMap {
    'risus-character': RisusCharacter;
  }
}
