import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const games = process.env.ONLY ? `@(${process.env.ONLY.replaceAll(',', '|')})` : '*';

const files = (...patterns: string[]): ReturnType<typeof glob> =>
  glob({ base: './content', pattern: patterns, generateId: ({ entry }) => entry.replace(/(\/index)?\.mdx$/, '') });

/** YAML reads a bare 50 as a number. */
const text = z.union([z.string(), z.number()]).transform(String);
const ids = z.array(z.string());
/** A missing one is reported by `findFaults`, with the fix. */
const sentence = z.string().default('');
const page = { title: text, summary: sentence };
const findable = {
  aliases: z.array(text).default([]),
  formerIds: ids.default([]),
  questions: z.record(z.array(z.string())).default({}),
};
const color = z.string().regex(/^#[\da-f]{6}$/i);

export const collections = {
  games: defineCollection({
    loader: files(`${games}/index.mdx`),
    schema: z.strictObject({
      ...page,
      order: z.number(),
      tagline: z.string().max(36).optional(),
      emblem: z.string().optional(),
      nicknames: z.array(text).default([]),
      book: z.string(),
      die: z.number().int().positive(),
      leastRoll: z.number().int().default(0),
      pools: z.boolean().default(false),
      accent: z.strictObject({ light: color, dark: color }),
      supporting: z.boolean().default(false),
      chapters: ids,
      arguments: ids.default([]),
      credit: z.strictObject({
        author: z.string().optional(),
        text: z.string(),
        links: z.record(z.string().url()).default({}),
      }),
      compare: z.record(z.strictObject({ cells: z.array(text), rules: ids })).default({}),
    }),
  }),
  chapters: defineCollection({
    loader: files(`${games}/*/index.mdx`),
    schema: z.strictObject({ ...page, rules: ids }),
  }),
  rules: defineCollection({
    loader: files(`${games}/*/*.mdx`, '!*/*/index.mdx', '!*/rulings/*', '!*/tools/*'),
    schema: z.strictObject({ ...page, ...findable, section: text, terms: z.record(text).default({}) }),
  }),
  rulings: defineCollection({
    loader: files(`${games}/rulings/*.mdx`),
    schema: z.strictObject({
      ...findable,
      title: z.string(),
      verdict: sentence,
      kind: z.enum(['erratum', 'ruling', 'house-rule', 'missing']),
      minor: z.boolean().default(false),
      rules: ids.default([]),
    }),
  }),
  tools: defineCollection({
    loader: files(`${games}/tools/*.mdx`),
    schema: z.strictObject({
      ...page,
      ...findable,
      kind: z.enum(['calculator', 'garage', 'tracker']).default('calculator'),
      order: z.number().default(99),
      featured: z.number().optional(),
      rules: ids.default([]),
    }),
  }),
  quickReferences: defineCollection({
    loader: files(`${games}/quick-reference.mdx`),
    schema: z.strictObject({ title: text.default('Quick reference'), summary: sentence }),
  }),
  firstGames: defineCollection({
    loader: files(`${games}/first-game.mdx`),
    schema: z.strictObject(page),
  }),
  comparisons: defineCollection({
    loader: files('compare/*.mdx'),
    schema: z.strictObject({ ...page, order: z.number(), columns: z.array(z.string()) }),
  }),
};
