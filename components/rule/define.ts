import { register } from '../shared/register.ts';
import { RisusRule } from './risus-rule.ts';

register('risus-rule', RisusRule);

export { RisusRule };
