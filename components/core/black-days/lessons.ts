import type { LessonTable } from '../lesson/lesson.ts';

export const LESSONS: LessonTable = {
  advancement: () => import('./advancement.examples.ts'),
  characters: () => import('./characters.examples.ts'),
  difficulty: () => import('./difficulty.examples.ts'),
  'double-pumps': () => import('./double-pumps.examples.ts'),
  'drama-dice': () => import('./drama-dice.examples.ts'),
  'extended-rolls': () => import('./extended-rolls.examples.ts'),
  'funky-dice': () => import('./funky-dice.examples.ts'),
  'hooks-and-tales': () => import('./hooks-and-tales.examples.ts'),
  'key-points': () => import('./key-points.examples.ts'),
  'life-points': () => import('./life-points.examples.ts'),
  'multiple-feats': () => import('./multiple-feats.examples.ts'),
  recovery: () => import('./recovery.examples.ts'),
  tools: () => import('./tools.examples.ts'),
};
