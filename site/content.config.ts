import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const page = z.object({ title: z.string(), description: z.string() });

export const collections = {
  /** `black-days/wounds`: the file's name is the chapter's key in the rule catalogue. */
  chapters: defineCollection({
    loader: glob({ base: './content', pattern: '{black-days,equivalence}/*.mdx' }),
    schema: page,
  }),
  guide: defineCollection({
    loader: glob({ base: './content/guide', pattern: '*.mdx' }),
    schema: page.extend({ group: z.string(), order: z.number() }),
  }),
};
