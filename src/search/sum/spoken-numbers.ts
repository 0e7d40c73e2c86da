const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const MISSPELLED: Readonly<Record<string, string>> = { fourty: 'forty', ninty: 'ninety' };

export const NUMBER_WORDS: readonly string[] = [
  ...[...SMALL, ...TENS, ...Object.keys(MISSPELLED)],
  ...['hundred', 'thousand', 'half', 'quarter', 'dozen'],
];

interface Read {
  readonly value: number;
  /** The place of the first word after it. */
  readonly next: number;
}
type Reader = (words: readonly string[], at: number) => Read | undefined;

const underHundred: Reader = (words, at) => {
  const word = words[at] ?? '';
  if (SMALL.includes(word)) return { value: SMALL.indexOf(word), next: at + 1 };
  const tens = TENS.indexOf(Object.hasOwn(MISSPELLED, word) ? (MISSPELLED[word] ?? '') : word);
  if (tens < 0) return undefined;
  const ones = SMALL.indexOf(words[at + 1] ?? '');
  const hasOnes = ones > 0 && ones < 10;
  return { value: (tens + 2) * 10 + (hasOnes ? ones : 0), next: at + (hasOnes ? 2 : 1) };
};

/** Reads "two hundred and ten", "a hundred" and "4 thousand" on top of a reader of smaller numbers. */
const scaled =
  (name: string, scale: number, smaller: Reader): Reader =>
  (words, at) => {
    const spoken = smaller(words, at);
    const written = Number(words[at] === 'a' ? 1 : words[at]);
    const count = spoken ?? { value: words[at] === name ? 1 : written, next: words[at] === name ? at : at + 1 };
    if (words[count.next] !== name || !(count.value > 0)) return spoken;
    const after = count.next + 1;
    const rest = smaller(words, words[after] === 'and' ? after + 1 : after);
    return rest && rest.value < scale
      ? { value: count.value * scale + rest.value, next: rest.next }
      : { value: count.value * scale, next: after };
  };

const whole = scaled('thousand', 1000, scaled('hundred', 100, scaled('dozen', 12, underHundred)));

const FRACTIONS: Readonly<Record<string, number>> = {
  'and a half': 0.5,
  'and a quarter': 0.25,
  'and three quarters': 0.75,
};

/** A number in words, from "forty five" to "three point seven five". Digits count only with such words after them. */
export const spokenNumber: Reader = (words, at) => {
  const part = words[at] === 'half' ? 0.5 : words[at] === 'quarter' && 0.25;
  if (part)
    return { value: part, next: at + 1 + words.slice(at + 1, at + 3).filter((word) => /^(of|an?)$/.test(word)).length };
  const spoken = whole(words, at);
  const { value, next } = spoken ?? { value: Number(words[at]), next: at + 1 };
  if (Number.isNaN(value)) return undefined;
  const fraction = FRACTIONS[words.slice(next, next + 3).join(' ')];
  if (typeof fraction === 'number') return { value: value + fraction, next: next + 3 };
  if (words[next] !== 'point') return spoken;
  let [decimals, end] = ['', next + 1];
  for (let more = underHundred(words, end); more; more = underHundred(words, end)) {
    decimals += more.value;
    end = more.next;
  }
  return decimals ? { value: Number(`${Math.trunc(value)}.${decimals}`), next: end } : spoken;
};
