import type { FightSetup } from '../core/combat/setup.ts';
import { parseFight } from '../core/notation/fight.ts';
import type { RulesetId } from '../core/rules.ts';
import { loadRuleset } from '../core/rulesets.ts';
import type { Chart, ChartHost } from './chart.ts';
import { FightChart } from './fight-chart.ts';
import { GridChart } from './grid-chart.ts';
import { Matchup } from './matchup.ts';
import { PumpsChart } from './pumps-chart.ts';

const CHARTS = { fight: FightChart, pumps: PumpsChart, grid: GridChart };

/** Bare dice have no name, and a chart needs one. */
function named(setup: FightSetup): FightSetup {
  setup.sides.forEach(({ entrants }, side) => {
    for (const { sheet } of entrants) {
      if (!sheet.cliches[0]?.name) sheet.name ??= side ? 'Defender' : 'Attacker';
    }
  });
  return setup;
}

export async function openFightChart(
  host: ChartHost,
  kind: keyof typeof CHARTS,
  text: string,
  ruleset: RulesetId,
  options: string,
): Promise<Chart> {
  const rules = await loadRuleset(ruleset);
  return new CHARTS[kind](host, new Matchup(named(parseFight(text)), rules, options));
}
