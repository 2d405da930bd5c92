import type { FieldOption } from '../field.ts';
import { MAX_DICE } from '../limits.ts';
import type { RuleId } from '../rules.ts';
import type { Choice, Opposed } from './action.ts';
import { diceLeft, leadOf } from './fighters.ts';
import type { FormField, Scene } from './menu.ts';
import type { Fighter } from './state.ts';

export function numberField(
  key: string,
  label: string,
  value: number,
  min: number,
  max: number,
  rule?: RuleId,
): FormField[] {
  return max > min ? [{ kind: 'number', key, label, value, min, max, rule }] : [];
}

export function flagField(
  key: string,
  label: string,
  value: boolean | undefined,
  rule?: RuleId,
): FormField[] {
  return [{ kind: 'flag', key, label, value: value ?? false, rule }];
}

/** Left out when there is nothing to choose between. */
export function choiceField(
  key: string,
  label: string,
  value: string | number | undefined,
  options: FieldOption[],
  rule?: RuleId,
): FormField[] {
  return options.length > 1 ? [{ kind: 'choice', key, label, value: value ?? '', options, rule }] : [];
}

export function choicesField(
  key: string,
  label: string,
  value: (string | number)[] | undefined,
  options: FieldOption[],
  rule?: RuleId,
): FormField[] {
  return options.length ? [{ kind: 'choices', key, label, value: value ?? [], options, rule }] : [];
}

export const under = (section: string, fields: FormField[]): FormField[] =>
  fields.map((field) => ({ ...field, section }));

export const none = (label: string): FieldOption => ({ value: '', label });

export const fighterOptions = (fighters: Fighter[]): FieldOption[] =>
  fighters.toSorted((a, b) => a.id - b.id).map(({ id, name }) => ({ value: id, label: name }));

/** The clichés that have dice. A stand-in is listed while it is in use, is wanted, or has free dice to roll. */
export function clicheOptions(fighter: Fighter, current?: number, standIn = false): FieldOption[] {
  return fighter.cliches.flatMap(({ name, source, inappropriate }, index) => {
    const listed =
      index === current || (source === 'fallback' && !standIn ? fighter.free : diceLeft(fighter, index));
    const label = `${name} (${diceLeft(fighter, index)})${inappropriate ? ', inappropriate' : ''}`;
    return listed ? [{ value: index, label }] : [];
  });
}

export const targetField = (foes: Fighter[], target: number, label = 'Target'): FormField[] =>
  choiceField('target', label, target, fighterOptions(foes));

export const bonusField = ({ bonus = 0 }: Choice): FormField[] =>
  numberField('bonus', 'Bonus dice from the GM', bonus, 0, MAX_DICE);

/** A ruleset's questions for one party to a roll, given the cliché that they will use. */
export type ChoiceForm = (scene: Scene, fighter: Fighter, choice: Choice & { cliche: number }) => FormField[];

export function choiceForm(
  scene: Scene,
  fighter: Fighter,
  foe: Fighter,
  choice: Choice,
  rest: ChoiceForm,
  standIn = Boolean(foe.sheet.hazard),
): FormField[] {
  const cliche = choice.cliche ?? scene.rules.pickCliche(scene.state, fighter, foe);
  return [
    ...choiceField('cliche', 'Cliché', cliche, clicheOptions(fighter, cliche, standIn)),
    ...rest(scene, fighter, { ...choice, cliche }),
  ];
}

export function defenceForm(
  scene: Scene,
  defender: Fighter,
  choice: Choice | undefined,
  rest: ChoiceForm,
  standIn?: boolean,
): FormField[] {
  const fields = choiceForm(scene, defender, scene.fighter, choice ?? {}, rest, standIn);
  return under(
    `${defender.name} answers`,
    fields.map((field) => ({ ...field, key: `defence.${field.key}` })),
  );
}

/** The target, the attacker's choices, whatever the move adds, and then the defender's choices. */
export function opposedForm(
  scene: Scene,
  action: Opposed,
  rest: ChoiceForm,
  extra: FormField[] = [],
): FormField[] {
  const target = leadOf(scene.state, scene.state.fighters[action.target]!);
  return [
    ...targetField(scene.foes, target.id),
    ...choiceForm(scene, scene.fighter, target, action, rest),
    ...extra,
    ...defenceForm(scene, target, action.defence, rest),
  ];
}
