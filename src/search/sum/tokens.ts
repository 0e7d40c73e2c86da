import { parseTypedNumber } from '@/core/typed-number';
import { spokenNumber } from './spoken-numbers';

export interface Token {
  /** In lower case. A number's is its value in digits, however it was written. */
  readonly word: string;
  readonly value?: number;
  /** Where it stands in the tidied text. */
  readonly from: number;
  readonly to: number;
  readonly isSpoken?: boolean;
  /** It had an apostrophe and an s. */
  readonly hasS?: boolean;
}

/** Evens out what phones and chat do to text. */
export const tidied = (typed: string): string =>
  typed
    .replace(/(?<=\d)[\u00a0\u202f\u2009](?=\d{3}\b)/g, ',')
    .replace(/(\d) ?(?:½|1\/2\b)/g, (whole, digit: string) =>
      whole.includes(' ') || whole.includes('½') ? `${digit}.5` : whole,
    )
    .replace(/(\d?) ?([¼¾])/g, (_, digit: string, part: string) => `${digit || ' '}${part === '¼' ? '.25' : '.75'}`)
    .replace(/½|\b1\/2\b/g, '0.5')
    .replace(/[“”″]|[′'’]{2}/g, '"')
    .replace(/[‘’′`´]/g, "'")
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-');

const TOKEN = new RegExp(
  [
    /(?<number>(?:(?<![^\s(:=])-)?(?:\d+(?:[.,]\d+|'\d{3})*|(?<![\p{L}\d])\.\d+))(?<tail>k\b|'?s\b)?/u,
    /(?<word>\p{L}+)(?<ending>'\p{L}+)?/u,
    /(?<=\d ?)(?:["']|[-/](?= ?\d))|[,;.?!@&%$]|\+ ?\d+|(?<=\s)-(?=\s)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

const SIGNS: Readonly<Record<string, string>> = { '@': 'at', '&': 'and', ';': ',', '.': ',', '?': ',', '!': ',' };

function written(match: RegExpExecArray, text: string): Token {
  const { number, tail = '', word, ending = '' } = match.groups ?? {};
  const place = { from: match.index, to: match.index + match[0].length };
  if (word) {
    const lower = word.toLowerCase();
    return { ...place, word: ending.toLowerCase() === "'t" ? `${lower}t` : lower, hasS: /^'s$/i.test(ending) };
  }
  if (!number) {
    // A modifier such as "+1" is kept whole, as a word that no tool has.
    const isSpan = /[-/]/.test(match[0]) && /\d[-/]\d/.test(text.slice(place.from - 1, place.to + 1));
    return { ...place, word: isSpan ? 'or' : /[-/]/.test(match[0]) ? ',' : (SIGNS[match[0]] ?? match[0]) };
  }
  const read = parseTypedNumber(number);
  if (read === undefined) return { ...place, word: number };
  const value = tail.toLowerCase() === 'k' ? read * 1000 : read;
  return { ...place, word: String(value), value };
}

/** The words, numbers and pauses of tidied text. "MG30", "mg-30" and "mg thirty" all give the same two. */
export function tokensOf(text: string): Token[] {
  const raw = [...text.matchAll(TOKEN)].map((match) => written(match, text));
  const words = raw.map(({ word }) => word);
  const tokens: Token[] = [];
  for (let next = 0; next < raw.length;) {
    const token = raw[next] as Token;
    const spoken = spokenNumber(words, next);
    next = spoken?.next ?? next + 1;
    const to = raw[next - 1]?.to ?? token.to;
    tokens.push(
      spoken ? { from: token.from, to, word: String(spoken.value), value: spoken.value, isSpoken: true } : token,
    );
  }
  return tokens;
}
