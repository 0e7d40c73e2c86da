import { AS_LIST, isHeading, phrasesOf } from './phrases';
import { NOTED, plainText } from './plain-text';
import { BODY, CUBIC_FEET } from './read-chassis';
import { oneLine } from './text';

export interface Block {
  readonly name: string;
  /** Everything after the name, as typed. */
  readonly text: string;
}

const SIZE = new RegExp(
  String.raw`${NOTED}|([\d０-９][\d０-９,.]{0,11}[\s*_-]{0,4}(?:${CUBIC_FEET}|ｃｆ)|\b(?:cf|body size)\W{1,4}[\d０-９])`,
  'gi',
);
/** No name, and no list of a body's words, is longer. */
const NEAR = 85;

const plainLine = (text: string): string => oneLine(plainText(text));

/** Where the phrase of a size starts. “standard body 160 cf” is one phrase, but “Sport - 160 cf” opens with a name. */
function bodyStart(text: string, size: number): number {
  const from = Math.max(0, size - NEAR);
  const starts = [...text.slice(from, size).matchAll(/^|[\n\t:,|•(\p{Pd}]/gu)].map(
    (at) => from + at.index + at[0].length,
  );
  const isBody = (lead: string): boolean =>
    /^[^\n]*[a-z][^\n]*$/i.test(lead) &&
    (/body|size|chassis/i.test(lead) || !/[:\t]|- ?$/.test(plainText(lead))) &&
    BODY(`${plainLine(lead)} 1 cf`)?.rest === '';
  return starts.find((start) => isBody(text.slice(start, size))) ?? size;
}

const hasEngine = (text: string): boolean => /\d\s{0,3}(?:hp|horse)|\bhp\W{1,3}\d/i.test(text);

/**
 * Cargo and parts have sizes too. A body's has a word for a body beside it, or else is the last before an engine that
 * no other body is waiting for.
 */
function bodyStarts(text: string): number[] {
  const sizes = [...text.matchAll(SIZE)].filter((match) => match[1]).map(({ index }) => index);
  const starts: number[] = [];
  let isWaiting = false;
  for (const [i, size] of sizes.entries()) {
    const [start, last] = [bodyStart(text, size), starts.at(-1)];
    const [line = ''] = text.slice(start, size + NEAR).split('\n');
    const isCargo = /cargo[^\d.\n]{0,12}\s?$/i.test(text.slice(Math.max(0, size - 20), size));
    const isBeforeEngine = hasEngine(text.slice(size, sizes[i + 1]));
    if (!isCargo && (BODY(plainLine(line), 2)?.isSure || (isBeforeEngine && !isWaiting))) {
      // A body that another follows this closely is part of a name.
      if (isWaiting && last !== undefined && start - last <= NEAR && !text.slice(last, start).includes('\n'))
        starts.pop();
      starts.push(start);
      isWaiting = true;
    }
    if (isBeforeEngine) isWaiting = false;
  }
  return starts;
}

/** Takes off a label, emphasis around the whole name, and what parts it from the body. */
const bareName = (typed: string): string =>
  oneLine(
    typed
      .replace(/^(name|car|vehicle|design)\t(?=\S)/i, '')
      .replace(/^• |^\| ?(?=.*\|)/, '')
      .replace(/(?: ?(?:[\p{Pd}−]{1,3}|[:,;|(•/])|\t| is an?)\s{0,3}$/u, ''),
  )
    .replace(/^\W{0,2}(?:car |design )?name\W{0,2}[:,;|=]\**|^(?:car|vehicle|design)(?: \d{1,2})?: /i, '')
    .trim()
    .replace(/^(\*{1,3}|_{1,3})([^*_].*?):?\1$/, '$2');

const isSentence = (line: string): boolean => line.endsWith('.') && line.split(' ').length > 4;

function listsParts(line: string): boolean {
  const phrases = phrasesOf(plainText(line), AS_LIST);
  return (/\d/.test(line) || phrases.some(isHeading)) && phrases.every(({ unknown }) => !/\w/.test(unknown ?? ''));
}

/**
 * The span of the name in the text that leads up to a body. It stands on the body's line, or on the nearest line
 * above that neither lists parts nor describes the car.
 * After the first block, lines of parts may be the end of the one before, unless the name opens their paragraph.
 */
function nameSpan(lead: string, isFirst: boolean): [start: number, end: number] {
  const lines = lead.split('\n');
  const last = lines.length - 1;
  if (!isFirst && !last) return [lead.includes('. ') ? lead.lastIndexOf('. ') + 2 : lead.length, lead.length];
  const isEmpty = (line: string): boolean =>
    !bareName(line) || (last > 0 && /^[^\p{L}\p{N}]*$/u.test(line) && !/\S -\s?$/.test(line));
  const at = lines.findLastIndex(
    (line, i) => !isEmpty(line) && (i === last || !(listsParts(line) || (lines[i - 1] && isSentence(line)))),
  );
  const between = lines.slice(at + 1, -1);
  const opensParagraph = !lines[at - 1]?.trim() && !between.some(isEmpty);
  if (at < 0 || !(isFirst || (at > 0 && (between.every(isEmpty) || opensParagraph))))
    return isFirst ? [0, 0] : [lead.length, lead.length];
  const end = lines.slice(0, at + 1).join('\n').length;
  return [end - (lines[at]?.length ?? 0), end];
}

/** Every block has one body, and its name comes before that. `skipped` is the text above the first, such as a title. */
export function findBlocks(text: string): { blocks: Block[]; skipped: string } {
  const spans = bodyStarts(text).map((start, i, starts) => {
    const from = starts[i - 1] ?? 0;
    return nameSpan(text.slice(from, start), i === 0).map((index) => from + index);
  });
  const blocks = spans.map(([start, end], i) => ({
    name: bareName(text.slice(start, end)),
    text: text.slice(end, spans[i + 1]?.[0]),
  }));
  const above = oneLine(text.slice(0, spans[0]?.[0]));
  return { blocks, skipped: above.toLowerCase() === blocks[0]?.name.toLowerCase() ? '' : above };
}
