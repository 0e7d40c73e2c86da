import { element } from '@/browser/element';
import { OUR_MARK, TOP, type CatalogPage } from './catalog';
import type { Row } from './labels';
import type { Result } from './passage';
import { textFragment } from './text-fragment';
import { wordsOf } from './words';

const LONGEST_SHORT_CELL = 24;

/** A text with the words that were sought marked, and what is ours still marked as ours. */
function marked(text: string, { isSought }: Result): (Node | string)[] {
  const markWords = (part: string): (Node | string)[] =>
    part.split(/([\p{L}\d’']+)/u).map((word, i) => (i % 2 && isSought(word) ? element('mark', {}, word) : word));
  return text
    .replaceAll('`', '')
    .split(OUR_MARK)
    .flatMap((part, i) =>
      i % 2 ? element('span', { className: 'ours' }, element('sup', {}, ` ${part}`)) : markWords(part),
    );
}

const filledCells = ({ heads, cells }: Row): [head: string, cell: string][] =>
  cells.flatMap((cell, column): [string, string][] => (cell && cell !== '—' ? [[heads[column] ?? '', cell]] : []));

function rowCard(row: Row, result: Result): HTMLElement {
  const pairs = filledCells(row).map(([head, cell]) =>
    element(
      'div',
      { className: cell.length > LONGEST_SHORT_CELL ? 'wide' : '' },
      element('dt', {}, head),
      element('dd', {}, ...marked(cell, result)),
    ),
  );
  // The caption says what the figures are, and whether the table is ours.
  return element('div', {}, element('small', {}, row.caption), element('dl', { className: 'stats' }, ...pairs));
}

/** The definition of the term that was typed, where the page's title is something else. */
function definition({ title, terms = {} }: CatalogPage, typed: string): string | undefined {
  const isTyped = (name: string): boolean => wordsOf(name).join('') === wordsOf(typed).join('');
  const [term, meaning] = Object.entries(terms).find(([name]) => isTyped(name)) ?? [];
  return term && !isTyped(title) ? `${term}: ${meaning}` : undefined;
}

export interface PassageView {
  readonly shown: HTMLElement;
  /** The same in one line, for chat. */
  readonly line: string;
  /** Opens the page at it. */
  readonly hash: string;
}

const lineOf = (...parts: string[]): string =>
  parts.filter(Boolean).join('. ').replaceAll('`', '').replace(OUR_MARK, ' ($1)').replaceAll('\t', ' ');

export function passageView(result: Result, typed: string): PassageView {
  const { page, row, sentence, section } = result;
  if (row) {
    const cells = filledCells(row).map((pair) => pair.filter(Boolean).join(': '));
    return { shown: rowCard(row, result), line: lineOf(row.caption, cells.join(' · ')), hash: `#${row.anchor}` };
  }
  const defined = definition(page, typed);
  const text = defined ?? sentence ?? page.summary;
  const heading = defined ? '' : (section?.heading ?? '');
  return {
    shown: element('div', {}, element('small', {}, heading), element('p', {}, ...marked(text, result))),
    line: lineOf(heading, text),
    hash: sentence && section ? `#${section.anchor === TOP ? '' : section.anchor}${textFragment(sentence)}` : '',
  };
}
