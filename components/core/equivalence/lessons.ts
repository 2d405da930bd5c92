import type { LessonTable } from '../lesson/lesson.ts';

export const LESSONS: LessonTable = {
  'demi-dice': () => import('./demi-dice.examples.ts'),
  'ranged-attacks': () => import('./ranged-attacks.examples.ts'),
};
