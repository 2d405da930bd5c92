import type { LessonTable } from '../lesson/lesson.ts';

export const LESSONS: LessonTable = {
  difficulty: () => import('./difficulty.examples.ts'),
  'drama-dice': () => import('./drama-dice.examples.ts'),
  'extended-rolls': () => import('./extended-rolls.examples.ts'),
  'multiple-feats': () => import('./multiple-feats.examples.ts'),
  recovery: () => import('./recovery.examples.ts'),
  tools: () => import('./tools.examples.ts'),
};
