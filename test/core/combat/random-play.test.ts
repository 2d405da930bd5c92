import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { questionOf } from '../../../components/core/combat/answers.ts';
import { sheetAfter } from '../../../components/core/combat/carry-over.ts';
import { formOf, offersFor, withValue } from '../../../components/core/combat/menu.ts';
import { refusalOf, resolve, startFight, suggestAction } from '../../../components/core/combat/resolve.ts';
import { applySteps, revertSteps } from '../../../components/core/combat/step.ts';
import { wordStep } from '../../../components/core/combat/wording.ts';
import { seededDice } from '../../../components/core/dice/seeded.ts';
import { RisusError } from '../../../components/core/error.ts';
import { loadMenu } from '../../../components/core/menus.ts';
import { parseFight } from '../../../components/core/notation/fight.ts';
import { findRule } from '../../../components/core/rules.ts';
import { loadRuleset } from '../../../components/core/rulesets.ts';

const small = (max) => fc.integer({ min: 0, max });
const sometimes = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });
const SKILLS = [
  'Combat - Melee weapon',
  'Combat - Ranged weapon',
  'Combat - Magic - Ranged',
  'Healing - Magic',
  'Healing - First aid',
  'Stealth',
  'Perception',
];

function setups({ cliche, sheet, entrant, groups, side, fight }) {
  const cliches = sometimes(
    {
      name: fc.constantFrom('Knight', 'Witch', 'Cook'),
      dice: fc.integer({ min: 1, max: 5 }),
      sides: fc.constant(6),
      doublePump: fc.boolean(),
    },
    { lost: small(2), ...cliche },
  );
  const character = sometimes(
    { name: fc.constant(null), cliches: fc.array(cliches, { minLength: 1, maxLength: 3 }) },
    { gearDice: small(1), missingTools: fc.constantFrom(0, 0, 0, 1, 3), ...sheet },
  );
  const horde = fc.record({ name: fc.constant('Goblins'), cliches: fc.constant([]), heads: small(90) });
  const group = fc.record({ kind: fc.constantFrom(...groups), id: fc.constant(0) });
  const entrants = fc.oneof(
    { weight: 5, arbitrary: sometimes({ sheet: character }, { group, ...entrant }) },
    { weight: 1, arbitrary: sometimes({ sheet: horde }, entrant.cover ? {} : { neutral: fc.boolean() }) },
  );
  const sides = sometimes({ entrants: fc.array(entrants, { minLength: 1, maxLength: 4 }) }, side);
  return sometimes(
    { sides: fc.array(sides, { minLength: 2, maxLength: 3 }) },
    { distance: small(200), ...fight },
  );
}

const rare = (value, usual) => fc.constantFrom(usual, usual, usual, value);

const SETUPS = {
  'black-days': setups({
    cliche: { sides: fc.constantFrom(6, 6, 10), physical: fc.boolean(), inappropriate: rare(true, false) },
    sheet: {
      hardArmor: small(3),
      softArmor: small(2),
      woundDice: small(2),
      shockDice: small(1),
      columns: rare({ fight: 4, move: 2, think: 0, search: 1, charm: 0 }, undefined),
    },
    entrant: {},
    groups: ['team', 'team', 'mob'],
    side: { pips: small(12) },
    fight: {
      physical: rare(false, true),
      place: fc.constant({
        name: 'Crypt',
        cliches: [{ name: 'Dark', dice: 2, sides: 6, doublePump: false }],
      }),
    },
  }),
  equivalence: setups({
    cliche: { skills: fc.subarray(SKILLS, { maxLength: 3 }) },
    sheet: { hazard: fc.constantFrom(...Array(12).fill(undefined), 'physical', 'mental', 'poison') },
    entrant: { cover: fc.constantFrom('partial', 'complete') },
    groups: ['team', 'team', 'circle'],
    side: {},
    fight: {},
  }),
};

function randomValue(field, pick) {
  if (field.kind === 'flag') return pick([true, false]);
  if (field.kind === 'text') return 'Bones';
  if (field.kind === 'choice') return pick(field.options).value;
  if (field.kind === 'choices')
    return field.options.filter(() => pick([true, false])).map(({ value }) => value);
  return Math.max(field.min, Math.min(field.max, field.value + pick([-2, -1, 1, 2, 3])));
}

/** Any legal action that the tracker could put together from the menu. */
function randomAction(state, rules, menu, pick) {
  const question = questionOf(state, rules);
  if (question) return pick(question.answers).action;
  const present = state.fighters.filter(({ out }) => out !== 'removed');
  const offers = present.length ? offersFor(state, rules, menu, pick(present).id) : [];
  const wanted = pick([0, 1, 2, 3]) ? offers.filter(({ group }) => group !== 'gm') : offers;
  if (!wanted.length) return suggestAction(state, rules);
  let { action } = pick(wanted);
  for (let edits = pick([0, 1, 2, 4]); edits > 0; edits--) {
    const field = pick([...formOf(state, rules, menu, action), undefined]);
    const edited = field ? withValue(action, field.key, randomValue(field, pick)) : action;
    if (!refusalOf(state, edited, rules)) action = edited;
  }
  return action;
}

function faultsIn(state, steps, rules) {
  const faults = [];
  for (const { id, dice, armor, armorInitial, free, leader, side, out } of state.fighters) {
    if ([...dice, armor, armorInitial - armor, free ?? 0].some((count) => !(count >= 0)))
      faults.push(`${id} is negative`);
    const lead = state.fighters[leader];
    if (!state.waiting && lead && (out || lead.out || lead.leader !== leader || lead.side !== side))
      faults.push(`${id} has a broken team`);
  }
  if (state.pips.some((pips) => pips < 0)) faults.push('negative pips');
  for (const step of steps) {
    if (
      !findRule(step.rule) ||
      !rules.phrases[step.kind] ||
      step.roll?.dice < 0 ||
      wordStep(step, state, rules).includes('?')
    ) {
      faults.push(JSON.stringify(step));
    }
  }
  return faults;
}

describe.each(['black-days', 'equivalence'])('%s', async (id) => {
  const [rules, menu] = await Promise.all([loadRuleset(id), loadMenu(id)]);

  test('random legal play never crashes or sticks, and every action undoes exactly', () => {
    const played = new Set();
    const optionSets = fc.subarray(rules.options.filter((name) => name !== 'single-action'));
    fc.assert(
      fc.property(
        SETUPS[id],
        optionSets,
        rare(['single-action'], []),
        fc.nat(),
        (setup, options, more, seed) => {
          const dice = seededDice(seed);
          const pick = (items) => items[dice({ dice: 1, sides: items.length }).total - 1];
          let state;
          try {
            ({ state } = startFight(JSON.parse(JSON.stringify(setup)), rules, [...options, ...more]));
          } catch (error) {
            // A team that the rules refuse is not a fight.
            fc.pre(!(error instanceof RisusError && /teams|circles/.test(error.rule)));
            throw error;
          }
          for (let turn = 0; turn < 25 || !state.outcome || state.waiting; turn++) {
            expect(turn).toBeLessThan(3000);
            const action = turn < 25 ? randomAction(state, rules, menu, pick) : suggestAction(state, rules);
            if (!action && state.outcome) continue;
            const before = JSON.stringify(state);
            const result = resolve(state, action, rules, dice);
            // What is saved and loaded must undo and redo as well as what was just played.
            const steps = JSON.parse(JSON.stringify(result.steps));
            expect(faultsIn(result.state, steps, rules)).toEqual([]);
            expect(JSON.stringify(revertSteps(result.state, steps))).toBe(before);
            expect(JSON.stringify(applySteps(state, steps))).toBe(JSON.stringify(result.state));
            expect(JSON.stringify(state)).toBe(before);
            played.add(action.type);
            ({ state } = result);
          }
          for (const fighter of state.fighters)
            expect(JSON.stringify(sheetAfter(state, fighter, rules))).not.toMatch(/:-\d/);
        },
      ),
      {
        seed: Number(process.env.SEED ?? 2027),
        numRuns: Number(process.env.RUNS ?? 250),
        endOnFailure: true,
      },
    );
    // Adding takes text, and rearming a rare lead-up. Both have tests of their own.
    const unplayed = Object.keys(rules.moves).filter((type) => !played.has(type));
    expect(unplayed.filter((type) => type !== 'add' && type !== 'rearm')).toEqual([]);
  });

  test.each([{ 'black-days': 0.895, equivalence: 0.794 }[id]])(
    'four dice beat three in %d of fights',
    (expected) => {
      const FIGHTS = 20_000;
      const dice = seededDice(4);
      const start = startFight(parseFight('Viking (4) vs Ogre (3)'), rules).state;
      let wins = 0;
      for (let fight = 0; fight < FIGHTS; fight++) {
        let state = start;
        while (!state.outcome) ({ state } = resolve(state, suggestAction(state, rules), rules, dice));
        if (state.outcome.winner === 0) wins++;
      }
      expect(Math.abs(wins / FIGHTS - expected)).toBeLessThan(
        3 * Math.sqrt((expected * (1 - expected)) / FIGHTS),
      );
    },
  );
});
