import type { Choices } from '@/core/switches';
import { LEAVE_OUT, type Picks } from './choices';
import { RULE_OPENING } from './english';
import { lexiconOf } from './lexicon';
import { piecesOf, type Piece } from './pieces';
import { readingOf, type Reading, type Reply } from './reading';
import type { Token } from './tokens';
import type { Sum } from './words';

/** Past this many questions and follow-ups, a query is asked about without seeing whether they all agree. */
const MOST_QUESTIONS = 12;

/** Every way that the open questions could be answered, as far as the limit. */
function readingsOf(read: (picks: Picks) => Reading, picks: Picks): { readings: Reading[]; isAll: boolean } {
  const [readings, waiting]: [Reading[], Picks[]] = [[], [picks]];
  for (let next = waiting.shift(), tries = 0; next; next = waiting.shift()) {
    const reading = read(next);
    const [question] = reading.open;
    if (!question?.options.length || ++tries > MOST_QUESTIONS) readings.push(reading);
    else waiting.push(...question.options.map((label) => ({ ...next, [question.id]: label })));
  }
  return { readings, isAll: readings.every(({ open }) => !open.length) };
}

/** What all the readings agree on. A question whose answer changes nothing does not hold the number back. */
function agreed(first: Reading, readings: readonly Reading[], isAll: boolean): Reply {
  const replies = readings.map(({ reply }) => reply);
  const common = (key: 'remarks' | 'problems' | 'understood'): string[] =>
    first.reply[key].filter((each) => replies.every((reply) => reply[key].includes(each)));
  const isSame = (key: 'headline' | 'detail'): boolean =>
    isAll && replies.every((reply) => reply[key] === first.reply[key]);
  const [question] = first.open;
  const problems = common('problems');
  if (first.reply.headline && isSame('headline')) {
    const isIdle = question?.options[0] === LEAVE_OUT && isSame('detail');
    const guessed = first.reply.understood.filter((each) => !common('understood').includes(each));
    return {
      ...first.reply,
      question: isIdle ? undefined : question,
      detail: isSame('detail') ? first.reply.detail : undefined,
      remarks: common('remarks'),
      understood: common('understood'),
      assumed: [...guessed, ...first.reply.assumed],
    };
  }
  const settled = [...first.query].filter(([key, value]) => readings.every(({ query }) => query.get(key) === value));
  return {
    ...first.reply,
    path: first.reply.path.replace(/\?.*/, `?${new URLSearchParams(settled)}`),
    headline: undefined,
    detail: undefined,
    remarks: [],
    question: problems.length ? undefined : question,
    problems,
    understood: common('understood'),
    assumed: [],
    unused: replies.map(({ unused }) => unused).reduce((a, b) => (String(b).length < String(a).length ? b : a)),
  };
}

function isAboutRule(sum: Sum, tokens: readonly Token[], pieces: readonly Piece[]): boolean {
  if (pieces.some(({ is }) => is === 'rule')) return true;
  if (pieces.some(({ is }) => is === 'asking')) return false;
  const isOffTopic = tokens.some((_, at) => lexiconOf(sum).notAbout(tokens, at));
  return isOffTopic || RULE_OPENING.test(tokens.map(({ word }) => word).join(' '));
}

/** One tool's reply to the words. Nothing if they are not its sum. */
export function replyOf(
  sum: Sum,
  text: string,
  tokens: readonly Token[],
  picks: Picks,
  choices: Choices,
): Reply | undefined {
  const pieces = piecesOf(text, tokens, lexiconOf(sum));
  if (!pieces.some(({ terms, figure }) => terms.length || figure?.units.length) || isAboutRule(sum, tokens, pieces))
    return undefined;
  const read = (each: Picks): Reading => readingOf(sum, pieces, each, choices);
  const first = read(picks);
  // Only the role of a vehicle can make a sum of what was not one at first.
  if (!first.isAsked && !(first.open.length && pieces.some(({ is }) => is === 'party'))) return undefined;
  if (!first.open.length) return first.reply;
  if (pieces.some(({ is }) => is === 'wondering') && !pieces.some(({ is }) => is === 'weapon')) return undefined;
  const { readings, isAll } = readingsOf(read, picks);
  return readings.some(({ isAsked }) => isAsked) ? agreed(first, readings, isAll) : undefined;
}
