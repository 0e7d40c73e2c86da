import type { Choices } from '@/core/switches';
import { chooser, type Picks, type Question } from './choices';
import { couldBeSum } from './could-be-sum';
import { finder } from './phrases';
import type { Reply } from './reading';
import { replyOf } from './reply';
import { tidied, tokensOf, type Token } from './tokens';
import type { Sum } from './words';

const SUMS = Object.values(import.meta.glob<Sum>('../../games/*/tools/*/*-words.ts', { eager: true, import: 'SUM' }));

export interface Game {
  readonly id: string;
  readonly title: string;
  /** With commas between. */
  readonly nicknames?: string;
}

export interface Asked {
  readonly typed: string;
  /** The game that is chosen, unless the words name another. */
  readonly game?: string;
  readonly games: readonly Game[];
  readonly picks?: Picks;
  /** The table's readings. */
  readonly choices?: Choices;
}

/** A reply, or only a question where the words would do for more than one calculator. */
export type Outcome = Reply | { readonly question: Question };

function namedGame(tokens: readonly Token[], games: readonly Game[]): { id?: string; rest: readonly Token[] } {
  const find = finder(games.map(({ id, title, nicknames }) => [[id, title, nicknames].filter(Boolean).join(', '), id]));
  for (const at of tokens.keys()) {
    const found = find(tokens, at);
    if (found) return { id: found.meanings[0], rest: tokens.filter((_, i) => i < at || i >= at + found.length) };
  }
  return { rest: tokens };
}

/** The answer to a query that is a sum. Nothing for any other. */
export function doSum({ typed, game, games, picks = {}, choices = {} }: Asked): Outcome | undefined {
  if (!couldBeSum(typed)) return undefined;
  const text = tidied(typed);
  const { id = game, rest } = namedGame(tokensOf(text), games);
  const searched = games.filter((each) => !id || each.id === id);
  const replies = SUMS.filter(({ tool }) => searched.some((each) => each.id === tool.game)).flatMap(
    (sum) => replyOf(sum, text, rest, picks, choices) ?? [],
  );
  const best = replies.filter((reply) => replies.every((other) => reply.misfit <= other.misfit));
  if (best.length < 2) return best[0];
  const titleOf = (reply: Reply): string => games.find((each) => each.id === reply.game)?.title ?? reply.game;
  const isOneGame = best.every((reply) => reply.game === best[0]?.game);
  const isToolAlike = best.every(({ tool }) => tool === best[0]?.tool);
  const open: Question[] = [];
  const picked = chooser(picks, open)(
    isOneGame ? 'Which sum?' : 'Which game?',
    best.map((reply) => [
      isOneGame ? reply.tool : isToolAlike ? titleOf(reply) : `${titleOf(reply)} ${reply.tool}`,
      reply,
    ]),
  );
  return open[0] ? { question: open[0] } : picked;
}
