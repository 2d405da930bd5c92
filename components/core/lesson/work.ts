import type { Dice } from '../dice/dice.ts';
import { scriptedDice } from '../dice/scripted.ts';
import { checkValue, type Values } from './inputs.ts';
import { type LessonStep, type Outcome, recording, type ShownRoll, type WorkedExample } from './lesson.ts';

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
  const dice = recording(source, unshown);
  const outcome = example.run(values, {
    dice,
    roll: (who, pool) => dice(pool, { who, purpose: '' }),
    step: (rule, part, text, rolls = unshown.length) =>
      steps.push({ rule, part, text, rolls: unshown.splice(0, rolls) }),
  });
  if (unshown.length > 0) throw new Error(`The example “${example.id}” makes a roll that no step shows.`);
  return { ...outcome, steps };
}
