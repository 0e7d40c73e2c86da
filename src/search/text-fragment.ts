import { OUR_MARK } from './catalog';

/** Browsers match no term across a dice button, a ruling's mark or the two halves of a labelled figure. */
const BREAKS = new RegExp(`\`|:\\t|${OUR_MARK.source}`);
/** Fewer words than this may well stand earlier on the page too. */
const SURE_WORDS = 4;
const MOST_WORDS = { start: 8, end: 3 };

/** A hyphen belongs to the syntax, and chat takes the other signs for the end of a link. */
const encoded = (words: readonly string[]): string =>
  encodeURIComponent(words.join(' ')).replace(/[-.!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

/** What follows a link's anchor to have the browser scroll to a sentence and light it. */
export function textFragment(sentence: string): string {
  const runs = sentence
    .split(BREAKS)
    .map((run = '') => run.split(' ').filter(Boolean))
    .filter(({ length }) => length);
  const prefix = runs.length > 1 && (runs[0]?.length ?? 0) < SURE_WORDS ? runs.shift() : undefined;
  const start = runs[0]?.splice(0, MOST_WORDS.start) ?? [];
  const end = runs.findLast((run) => /\w/.test(run.join('')))?.slice(-MOST_WORDS.end);
  return `:~:text=${[prefix && `${encoded(prefix)}-`, encoded(start), end && encoded(end)].filter(Boolean).join()}`;
}
