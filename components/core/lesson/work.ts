import type { Dice } from '../dice/dice.ts';
import { checkPool } from '../dice/pool.ts';
import { scriptedDice } from '../dice/scripted.ts';
import { checkValue, type Values } from './inputs.ts';
import type { LessonStep, Outcome, ShownRoll, WorkedExample } from './lesson.ts';

export interface Working extends Outcome {
  steps: readonly LessonStep[];
}

/** Works an example through: by default with its own figures and its own rolls. */
export function workExample(
  example: WorkedExample,
  values: Values = example.inputs,
  source: Dice = scriptedDice(example.rolls ?? []),
): Working {
  for (const field of example.fields) checkValue(field, values[field.key]);
  const steps: LessonStep[] = [];
  const unshown: ShownRoll[] = [];
  const dice: Dice = (pool, occasion) => {
    const roll = source(checkPool(pool), occasion);
    if (pool.dice > 0) {
      unshown.push({ ...roll, pool, who: occasion?.who ?? 'Roll', share: occasion?.share ?? false });
    }
    return roll;
  };
  const outcome = example.run(values, {
    dice,
    roll: (who, pool) => dice(pool, { who, purpose: 'roll' }),
    step: (rule, part, text) => steps.push({ rule, part, text, rolls: unshown.splice(0) }),
  });
  if (unshown.length > 0) throw new Error(`The example “${example.id}” makes a roll that no step shows.`);
  return { ...outcome, steps };
}
