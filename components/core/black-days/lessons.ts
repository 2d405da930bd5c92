import type { LessonTable } from '../lesson/lesson.ts';

export const LESSONS: LessonTable = {};
