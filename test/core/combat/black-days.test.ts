import { describe, expect, test } from 'vitest';
import { blackDays } from '../../../components/core/black-days/ruleset.ts';
import { sheetAfter } from '../../../components/core/combat/carry-over.ts';
import { headCount } from '../../../components/core/combat/fighters.ts';
import { wordStep } from '../../../components/core/combat/wording.ts';
import { attack, scriptedFight } from './scripted-fight.ts';

const start = (text, options) => scriptedFight(blackDays, text, options);

describe('rules in combination', () => {
  test('inappropriate, shock and lethality add up', () => {
    const fight = start('Cook (3, inappropriate), 1 Shock Die vs Knight (6)', 'lethality');
    expect(fight.press(16, 8).dice()).toEqual([3, 1]);
  });

  test('hard armour takes Life Point dice first, and soft armour comes off last', () => {
    const fight = start(
      'Knight (4), 20 Life Points, hard armour 2, soft armour 1 vs Raider (4), 1 Wound Die, 1 Shock Die',
    ).press(10, 23, [5]);
    expect(fight.dice()).toEqual([2, 4]);
    expect(fight.at(0)).toMatchObject({ life: 16, armor: 0, armorInitial: 1 });
  });

  test('armour never pays for a pump', () => {
    const fight = start('Guard (3), hard armour 3 vs Ogre (4)').act(attack(0, 1, { pump: 2 }), 15, 17);
    expect(fight.at(0)).toMatchObject({ armor: 2, out: null });
    expect(fight.dice()[0]).toBe(1);
  });

  test('a volunteer’s loss doubles before armour, and is avenged once', () => {
    const fight = start('Team:\nViking (4)\nPage (2)\nSquire (3), hard armour 1\nvs\nOgre (4), 1 Shock Die');
    fight.press(12, 0, 0, 14).act({ type: 'volunteer', who: 2 });
    expect(fight.dice()).toEqual([4, 2, 0, 4]);
    expect(fight.at(2)).toMatchObject({ out: 'defeated', armorInitial: 0 });
    expect(fight.press(14, 14, 0).pools()).toEqual([4, 8, 2]);
    expect(fight.press(14, 0, 14).pools()).toEqual([4, 2, 4]);
  });

  test('a leader who volunteers and falls is avenged by the next', () => {
    const fight = start('Team: Captain (2), Mate (2), Cook (2) vs Kraken (4)');
    fight.press(5, 0, 0, 9).act({ type: 'volunteer', who: 0 }).act({ type: 'lead', who: 1 });
    expect(fight.dice()).toEqual([0, 1, 1, 4]);
    expect(fight.act(attack(1, 3), 7, 0, 7).pools()).toEqual([2, 1, 4]);
  });

  test('the pool is halved last, and only for a physical task', () => {
    const brawl = start('Brawler (4), 5 Life Points, 1 gear die vs Thug (3)', 'wounds');
    expect(brawl.act(attack(0, 1, { pump: 2, aim: 'limb' }), 9, 9).pools()[0]).toBe(3);
    const row = start('Combat: argument, not physical\nBrawler (4), 5 Life Points vs Thug (3)', 'wounds');
    expect(row.act(attack(0, 1, { pump: 2 }), 9, 9).pools()[0]).toBe(6);
  });

  test('every cost hits each Key Point in use', () => {
    const fight = start('Werner: Highwayman (3), Swordsman (2) vs Dragoon (3)');
    fight.act(attack(0, 1, { backing: [1], pump: 1 }), 9, 12);
    expect(fight.pools()[0]).toBe(5);
    expect(fight.at(0).dice.slice(0, 2)).toEqual([1, 0]);
    expect(fight.state.outcome).toEqual({ winner: 1 });
  });

  test('a mob is compared with one roll', () => {
    const fight = start('Mob: 3 Dragoons (3 each) vs Highwayman (3)').press(15, 12, 14, 14);
    expect(fight.pools()).toEqual([4, 4, 4, 3]);
    expect(fight.dice()).toEqual([3, 2, 3, 2]);
  });

  test('a mob’s target hurts those it beats even as it falls', () => {
    const fight = start('Mob: 2 Dragoons (3 each) vs Highwayman (1)').press(15, 4, 6);
    expect(fight.dice()).toEqual([3, 2, 0]);
  });

  test.each([
    ['', 3],
    ['lift-reduction', 5],
  ])('a lost attack ends the run (options "%s")', (options, balrog) => {
    const fight = start('Balrog (6) vs Wizard (4)', options).act(attack(0, 1, { attacks: 3 }), 15, 10, 8, 11);
    expect(fight.pools()).toEqual([4, 4, 4, 3]);
    expect(fight.dice()).toEqual([balrog, 3]);
  });

  test('a run of attacks waits for a team’s decision, then goes on', () => {
    const fight = start('Balrog (6) vs Team: Wizard (4), Dwarf (3)').act(
      attack(0, 1, { attacks: 2 }),
      20,
      9,
      0,
    );
    fight.act({ type: 'volunteer', who: 2 }, 20, 30, 0);
    expect(fight.pools()).toEqual([5, 8, 1]);
    expect(fight.dice()).toEqual([4, 4, 1]);
  });

  test('a braced crossbow against both kinds of armour', () => {
    const fight = start('Archer (4), 1 Wound Die vs Knight (4), hard armour 3, soft armour 1');
    fight.act({ type: 'shoot', who: 0, target: 1, yards: 45, longArm: true, braced: true }, 19, [3], 9);
    expect(fight.steps[0].values.target).toBe(12);
    expect(fight.pools()).toEqual([4, 1, 2]);
    expect(fight.at(1)).toMatchObject({ life: 8, armor: 3, armorInitial: 3 });
  });

  test('a missile shocks only a target who is fighting somebody else', () => {
    const text = 'Lady (3)\nSteward (3), 1 Shock Die\nvs\nAssassin (4)';
    const shot = { type: 'shoot', who: 1, target: 2, yards: 6 };
    expect(start(text).act(shot, 7, 2).dice()[2]).toBe(4);
    expect(start(text).press(9, 9).act(shot, 7, 2).dice()[2]).toBe(3);
  });

  test('a horde halves for each die', () => {
    const fight = start('Cook (3, inappropriate) vs 100 goblins').press(18, 9);
    expect([fight.dice()[1], headCount(fight.at(1))]).toEqual([2, 12]);
  });
});

describe('one rule at a time', () => {
  test('a tie hurts nobody, and pumps are still paid', () => {
    const fight = start('A (3) vs B (3)').act(attack(0, 1, { pump: 1, defence: { pump: 2 } }), 12, 12);
    expect(fight.dice()).toEqual([2, 1]);
  });

  test('pumping to zero lands the blow first, so both can fall', () => {
    const fight = start('A (2) vs B (1)').act(attack(0, 1, { pump: 2 }), 12, 3);
    expect(fight.state.outcome).toEqual({ winner: null });
  });

  test.each(['Ooze (0) vs Slime (0)', '3 rats vs 2 mice'])('%s is over at once, with no winner', (text) => {
    expect(start(text).state.outcome).toEqual({ winner: null });
  });

  test('no dice against no dice is a stand-off', () => {
    expect(start('A (3), no tools vs B (3), no tools').press().state.outcome).toEqual({ winner: null });
  });

  test('the aggressor acts first, then the listed order, among any number of sides', () => {
    const fight = start('A (3) vs B (3) vs C (3), aggressor');
    const order = [0, 1, 2, 3].map(() => fight.press(9, 9).steps[0].who);
    expect(order).toEqual([2, 0, 1, 2]);
    expect(fight.state.round).toBe(2);
  });

  test('preparation gives a die next round, unless the preparer is attacked', () => {
    const prepared = () => start('A (3) vs B (3)').act({ type: 'prepare', who: 0 });
    expect(prepared().act({ type: 'pass', who: 1 }).press(9, 9).pools()).toEqual([4, 3]);
    expect(prepared().press(9, 9).press(9, 9).pools()).toEqual([3, 3]);
  });

  test('an aimed attack lowers the guard until the next ordinary one', () => {
    const fight = start('A (4) vs B (3)').act(attack(0, 1, { aim: 'groin' }), 9, 9);
    expect(fight.press(9, 9).pools()).toEqual([3, 2]);
    expect(fight.press(9, 9).pools()).toEqual([4, 3]);
    expect(fight.press(9, 9).pools()).toEqual([3, 4]);
  });

  test('a disarmed fighter loses the weapon’s dice until it is picked up', () => {
    const fight = start('A (4) vs B (4), 1 Shock Die').act(attack(0, 1, { aim: 'small-weapon' }), 12, 9);
    expect(fight.press(9, 5).dice()).toEqual([3, 3]);
    expect(fight.pools()[0]).toBe(2);
    expect(fight.act({ type: 'rearm', who: 1 }).press(5, 9).dice()).toEqual([1, 3]);
  });

  test('free dice are lost first, and are all that an outsider has', () => {
    const fight = start('Glutton (2) vs Viking (4, inappropriate)', 'free-dice');
    expect(fight.press(4, 9).pools()).toEqual([4, 2]);
    expect(fight.at(0)).toMatchObject({ free: 1, dice: [2, 0] });
    fight.press(3, 9).press(9, 3);
    expect(fight.state.outcome).toEqual({ winner: 0 });
    expect(fight.dice()).toEqual([2, 4]);
  });

  test('with no volunteer, the lowest roll takes the hit, and ties roll again', () => {
    const fight = start('Team: A (3), B (2), C (2) vs D (4)').press(5, 0, 0, 9).press(9, 4, 4, 7, 3);
    expect(fight.dice()).toEqual([3, 2, 1, 4]);
  });

  test('a funky helper gives the better of its sixes or its highest die', () => {
    const text = 'Team: A (4), B (3d10) vs C (4)';
    const share = (faces) =>
      start(text)
        .press(10, faces, 24)
        .steps.find(({ kind }) => kind === 'helps');
    expect(share([6, 6, 9]).values.share).toBe(12);
    expect(share([6, 8, 9]).values.share).toBe(9);
  });

  test('disbanding costs each a die, and a leader who drops out breaks the team', () => {
    const text = 'Team:\nA (3), hard armour 2\nB (2)\nC (1)\nvs\nD (4)';
    expect(start(text).act({ type: 'disband', who: 0 }).dice()).toEqual([2, 1, 0, 4]);
    expect(start(text).act({ type: 'drop-out', who: 0 }).dice()).toEqual([0, 1, 0, 4]);
  });

  test('a leader keeps the vengeance of the last helper', () => {
    const fight = start('Team: A (3), B (2) vs C (4)').press(5, 0, 9).act({ type: 'volunteer', who: 1 });
    expect(fight.press(9, 9).pools()).toEqual([4, 6]);
  });

  test('drama pips cost double after the roll, and count toward the margin', () => {
    const fight = start('A (3), 20 drama pips vs B (3)', 'late-pips wounds').act(
      attack(0, 1, { pips: 2 }),
      6,
      9,
    );
    fight.act({ type: 'spend-pips', pips: 7 }, [4]);
    expect(fight.state.pips).toEqual([4, 0]);
    expect(fight.at(1).life).toBe(8);
  });

  test.each([
    [12, 'unconscious'],
    [18, 'dead'],
  ])('%i damage leaves 12 Life Points %s', (damage, out) => {
    expect(start('A (4), 3 Wound Dice vs B (4)').press(10, 9, damage).at(1).out).toBe(out);
  });

  test('a heavy blow bleeds each round until it is bandaged', () => {
    const fight = start('A (4), 2 Wound Dice vs B (4)', 'bleeding').press(10, 9, 7).press(7, 7);
    expect(fight.at(1).life).toBe(4);
    fight.press(7, 7).act({ type: 'bandage', who: 1, target: 1 });
    expect(fight.at(1)).toMatchObject({ life: 4, bleeding: false });
  });

  test('the unconscious can bleed to death while the fight goes on', () => {
    const fight = start('A (4), 3 Wound Dice\nvs\nB (4)\nC (4)', 'bleeding').press(10, 9, 17);
    expect(fight.at(1)).toMatchObject({ life: -5, out: 'unconscious' });
    expect(fight.press(7, 7).at(1)).toMatchObject({ life: -6, out: 'dead' });
  });

  test('disbanding costs a die from each Key Point in use', () => {
    const fight = start('Team:\nWerner: Highwayman (3), Swordsman (2)\nPage (2)\nvs\nC (4)');
    fight.act({ type: 'choose', who: 0, backing: [1] }).act({ type: 'disband', who: 0 });
    expect(fight.at(0).dice.slice(0, 2)).toEqual([2, 1]);
  });

  test.each([{ type: 'mob', members: [1] }, { type: 'shoot' }])(
    'a single-action conflict has no $type',
    (move) => {
      const fight = start('2 Guards (3 each) vs Thief (3)', 'single-action');
      expect(fight.refusal({ ...move, who: 0, target: 2 })).toBe('black-days/single-action');
    },
  );

  test('rival orators contest each other, and the winner takes the horde', () => {
    const fight = start('Mayor (3) vs Rebel (4) vs 40 peasants, neutral');
    fight.act({ type: 'persuade', who: 0, target: 2, rival: 1 }, 9, 9, 8, 15);
    expect(fight.at(2)).toMatchObject({ side: 1, neutral: false });
  });

  test('a creature fights with its Fight column, and a 0 is no defeat', () => {
    const fight = start('Jelly Cube (4) =F(6) M(3) T(0) S(6) C(0) vs Knight (4)');
    expect(fight.refusal(attack(0, 1, { cliche: 3 }))).toBe('black-days/combat');
    expect(fight.press(7, 9).at(0).dice.slice(0, 6)).toEqual([4, 5, 3, 0, 6, 0]);
  });

  test('a place lends all its dice', () => {
    const fight = start('Place: Dungeon: Trapped (3)\nThief (2) vs Orc (4)');
    expect(fight.act(attack(0, 1, { place: 0 }), 9, 9).pools()).toEqual([5, 4]);
  });

  test('the party and its wounds stay when the GM brings on the boss', () => {
    const fight = start('Knight (4), hard armour 1 vs 4 rats').press(4, 6).press(6, 4).press(12, 3);
    expect(fight.state.outcome).toEqual({ winner: 0 });
    const boss = { name: null, cliches: [{ name: 'Troll', dice: 5, sides: 6, doublePump: false }] };
    fight.act({ type: 'add', entrants: [{ sheet: boss }], side: 1 });
    expect([fight.state.outcome, fight.dice()]).toEqual([null, [3, 0, 5]]);
    const sheet = sheetAfter(fight.state, fight.at(0), blackDays);
    expect([sheet.cliches[0].lost, sheet.hardArmor]).toEqual([1, undefined]);
  });

  test('the GM can bring back the defeated by giving them dice', () => {
    const fight = start('A (1) vs B (3)')
      .press(2, 9)
      .act({ type: 'overrule', who: 0, dice: [2] });
    expect([fight.state.outcome, fight.at(0).out]).toEqual([null, null]);
  });
});

test.each([
  ['A (3) vs B (3)', { type: 'contest', who: 0, target: 1, pump: 1 }, 'pumping'],
  ['A (3) vs B (3)', attack(0, 1, { pump: 4 }), 'pumping'],
  ['Mage [3], Thief (2) vs B (3)', attack(0, 1, { backing: [1] }), 'several-key-points'],
  ['A (3)\nB (2, inappropriate)\nvs\nC (3)', { type: 'form-team', who: 0, members: [1] }, 'teams'],
  ['Team: A (3), B (2) vs C (3)', { type: 'overrule', who: 1, inappropriate: [0] }, 'teams'],
  ['Team: A (3), B (2) vs C (3)', attack(1, 2), 'teams'],
  ['A (2) vs B (3)', attack(0, 1, { aim: 'head' }), 'aimed-attacks'],
  ['A (2) vs B (3)', attack(0, 1, { attacks: 3 }), 'multiple-attacks'],
  ['A (2) vs B (3)', attack(0, 1, { pips: 1 }), 'drama-dice'],
])('%s: %j is refused by %s', (text, action, rule) => {
  expect(start(text).refusal(action)).toBe(`black-days/${rule}`);
});

test('an unknown option is named, with the ones there are', () => {
  expect(() => start('A (3) vs B (3)', 'wonds')).toThrow(/“wonds”.*wounds/);
});

test('a horde is spoken of as one thing', () => {
  const { state, steps } = start('40 goblins vs Odda (4)').press(4, 20);
  expect(steps.map((step) => wordStep(step, state, blackDays))).toEqual([
    'The horde of goblins attacks Odda.',
    'The horde of goblins rolls 4d6: 4.',
    'Odda rolls 4d6: 20.',
    'Odda beats the horde of goblins, 20 to 4.',
    'The horde of goblins loses 1 die: 4 → 3.',
    'Each die lost halves the horde of goblins, leaving 20.',
  ]);
});

test('a numbered fighter’s loss does not read as a second number', () => {
  const { state, steps } = start('Odda (4) vs Tough (3) x2').press(20, 4);
  expect(steps.map((step) => wordStep(step, state, blackDays))).toContain('Tough 1 loses 1 die: 3 → 2.');
});
