import { MAX_DICE } from '../limits.ts';
import type { Action } from './action.ts';
import { headCount, sideOf } from './fighters.ts';
import { choiceField, choicesField, fighterOptions, flagField, numberField } from './form-fields.ts';
import type { FormField, Menu, MenuEntry, Scene } from './menu.ts';
import { STATS } from './referee.ts';
import type { Ruleset } from './ruleset.ts';
import type { Fighter } from './state.ts';

export const alone = ({ fighter }: Scene): { who: number }[] => [{ who: fighter.id }];

export const atEachFoe = ({ fighter, foes }: Scene): { who: number; target: number }[] =>
  foes.map(({ id }) => ({ who: fighter.id, target: id }));

/** Those on its side who are not in a team. */
export const freeAllies = ({ state, fighter }: Scene): Fighter[] =>
  sideOf(state, fighter).filter((ally) => ally !== fighter && ally.leader === null && !ally.neutral);

/** All of them together, or failing that any one. */
export function withAllies(scene: Scene): { who: number; members: number[] }[] {
  const ids = freeAllies(scene).map(({ id }) => id);
  return ids.length
    ? [ids, ...ids.map((id) => [id])].map((members) => ({ who: scene.fighter.id, members }))
    : [];
}

export const membersForm = (scene: Scene, { members }: { members?: number[] }): FormField[] =>
  choicesField('members', 'With', members, fighterOptions(freeAllies(scene)));

export function overruleForm({ state, rules, fighter }: Scene, action: Action<'overrule'>): FormField[] {
  const heads = headCount(fighter);
  const sides = [...state.pips, 0].map((_, side) => {
    const first = state.fighters.find((other) => other.side === side && other.out !== 'removed');
    return { value: side, label: first ? `With ${first.name}` : 'A side of its own' };
  });
  return [
    ...fighter.cliches.flatMap(({ name, rating, source }, index) =>
      source === 'fallback'
        ? []
        : [
            ...numberField(
              `dice.${index}`,
              `${name}: dice left`,
              action.dice?.[index] ?? fighter.dice[index]!,
              0,
              MAX_DICE,
            ),
            ...(heads === null
              ? numberField(
                  `rating.${index}`,
                  `${name}: rating`,
                  action.rating?.[index] ?? rating,
                  0,
                  MAX_DICE,
                )
              : []),
          ],
    ),
    ...(heads === null
      ? []
      : numberField('heads', 'Head count', action.heads ?? heads, 0, Number.MAX_SAFE_INTEGER)),
    ...rules.stats.flatMap((stat) => {
      const { label, min, max } = STATS[stat];
      const current = fighter[stat];
      return current === null ? [] : numberField(stat, label, action[stat] ?? current, min, max);
    }),
    ...choiceField('side', 'Side', action.side ?? fighter.side, sides),
    ...flagField('standing', 'Still in the fight', action.standing ?? !fighter.out),
  ];
}

/** `labels` words each of the ruleset's options. */
export function optionsField(
  { state, rules }: Scene,
  action: Action<'configure'>,
  labels: Record<string, string>,
): FormField[] {
  const options = rules.options.map((value) => ({ value, label: labels[value] ?? value }));
  return choicesField('options', 'Options', action.options ?? state.options, options);
}

/** The entries that need nothing from a supplement but its section names. */
export function commonMenu({ combat, teams }: Ruleset['cites']): Menu & { overrule: MenuEntry<'overrule'> } {
  return {
    pass: { label: 'Pass', rule: combat, group: 'turn', propose: alone },
    'form-team': { label: 'Team up', rule: teams, group: 'free', propose: withAllies, form: membersForm },
    disband: { label: 'Disband the team', rule: teams, group: 'free', propose: alone },
    overrule: { label: 'Change numbers', rule: combat, group: 'gm', propose: alone, form: overruleForm },
    remove: { label: 'Remove from the fight', rule: combat, group: 'gm', propose: alone },
  };
}
