import { finish, forecast, loadRuleset, parseFight, startFight } from 'risus-elements/core';
import { args, report } from './report.js';

const rules = await loadRuleset('black-days');
const setup = parseFight(args[0]);
report(
  () => finish(forecast(startFight(setup, rules, 'wounds').state, rules)),
  ({ wins, fights }) => (fights ? null : wins[0]),
);
