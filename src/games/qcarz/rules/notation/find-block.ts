import type { Parsed } from '@/core/fields';
import { DESIGN_FIELDS } from '../design/design-fields';
import { CUBIC_FEET } from './read-chassis';
import { WORDS } from './reading';
import { excerpt, oneLine, plainText } from './text';

interface Block {
  readonly name: string;
  /** From the body size on, as one line of plain text: once for each way that its lines may have been broken. */
  readonly texts: readonly string[];
  readonly skipped: string;
  readonly problems: readonly string[];
}

const LONGEST_NAME = DESIGN_FIELDS.name.maxLength;
const BODY = new RegExp(`^[\\d,.]{1,12} ?${CUBIC_FEET},? ?${WORDS}body\\b`, 'i');
/** A number with a letter soon after it, in any width of digit. */
const MAYBE_SIZE = /(?<![\d０-９][,.]?)[\d０-９][\d０-９,.]{0,11}[\s\p{Cf}]*[cfｃｆ]/giu;
const NAME_END = /\s*(?:[\p{Pd}−]{1,3}|:)$/u;

/** Takes off what a spreadsheet cell, a code block or a quoted email puts around the text. */
function unwrapped(pasted: string): string {
  const text = pasted
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/(?!\n)\p{Cc}/gu, ' ')
    .trim();
  if (/^["“][^]*["”]$/.test(text)) return text.slice(1, -1).replaceAll('""', '"');
  const isQuoted = text.includes('\n') && text.split('\n').every((line) => line.startsWith('>'));
  return isQuoted ? text.replace(/^>+/gm, '') : text.replace(/^```\w*\n|^```(?=[^]*```$)/, '');
}

/** The name is what stands before the body on its line, or else the line above. */
function splitHead(head: string): { name: string; above: string } {
  const lines = head.trim().replace(NAME_END, '').split('\n');
  return { name: oneLine(lines.pop() ?? ''), above: oneLine(lines.join(' ')) };
}

/** Lines break between words, inside a word at a hyphen, or, in a terminal, anywhere at all. */
function unbroken(lines: string): string[] {
  const hyphenated = /(?<=\p{L})[-‐‑] ?\n\s*(?=\p{L})/gu;
  const joined = [lines.replace(hyphenated, '-'), lines.replace(hyphenated, ''), lines.replaceAll('\n', '')];
  return [...new Set(joined.map(plainText))];
}

/** Picks the first stat block out of pasted text. Every block opens with a name and a body. */
export function findBlock(pasted: string): Parsed<Block> {
  const text = unwrapped(pasted);
  if (!text) return { problem: 'Paste a stat block first.' };
  const starts = [...text.matchAll(MAYBE_SIZE)]
    .map(({ index }) => index)
    .filter((index) => BODY.test(plainText(text.slice(index, index + 400))));
  const [first] = starts;
  if (first === undefined)
    return {
      problem: `Could not find a stat block in ${excerpt(oneLine(text))}. One starts like “Igo - 80 cf. cheap body”.`,
    };
  // A body that another follows this closely is part of the name.
  const start =
    starts.findLast((index) => index - first <= LONGEST_NAME + 3 && !text.slice(first, index).includes('\n')) ?? first;
  const next = starts.find((index) => index > start);
  const end = next === undefined ? text.length : Math.max(text.lastIndexOf('\n', next), text.lastIndexOf('. ', next));
  const { name, above } = splitHead(text.slice(0, start));
  const rest = end > start ? end : next;
  const problems = [
    name.length > LONGEST_NAME && `The name ${excerpt(name)} was cut to ${LONGEST_NAME} characters.`,
    next !== undefined &&
      `Only the first stat block was read. The next starts at ${excerpt(plainText(text.slice(rest)).replace(/^\. /, ''))}.`,
  ];
  return {
    value: {
      name: name.slice(0, LONGEST_NAME).trim(),
      texts: unbroken(text.slice(start, rest)),
      skipped: above.toLowerCase() === name.toLowerCase() ? '' : above,
      problems: problems.filter((problem) => problem !== false),
    },
  };
}
