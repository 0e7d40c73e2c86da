import type { APIRoute } from 'astro';
import type { ListedPage, Listing } from '@/search/catalog';
import { getGames, RULING_KINDS, rulesNamed, type Game } from '@/site/content/games';

function pagesOf(game: Game): ListedPage[] {
  const paths = (names: string[]): string[] => rulesNamed(game, names).map(({ path }) => path);
  return [
    ...game.rules.map(({ path, data: { title, summary, aliases, questions, terms, section } }): ListedPage => {
      return { path, game: game.id, kind: 'rule', title, summary, aliases, questions, terms, section };
    }),
    ...game.rulings.map(({ path, data: { title, verdict, aliases, questions, kind, rules, minor } }): ListedPage => {
      const tag = [kind, RULING_KINDS[kind].label] as const;
      return {
        path,
        game: game.id,
        kind: 'ruling',
        title,
        summary: verdict,
        aliases,
        questions,
        rules: paths(rules),
        tag,
        minor,
      };
    }),
    ...game.tools.map(({ path, data: { title, summary, aliases, questions, kind, rules } }): ListedPage => {
      return { path, game: game.id, kind, title, summary, aliases, questions, rules: paths(rules) };
    }),
  ];
}

/** Hands the frontmatter to the index step, which runs after the pages are built and removes this file. */
export const GET: APIRoute = async () => {
  const games = await getGames();
  const listing: Listing = {
    games: games.map(({ id, data: { title, nicknames, supporting } }) => ({ id, title, nicknames, supporting })),
    pages: games.flatMap(pagesOf),
  };
  return Response.json(listing);
};
