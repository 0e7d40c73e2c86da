import { AS_LIST, isHeading, phrasesOf } from './phrases';
import { plainText } from './plain-text';

const isNumber = (cell: string): boolean => /^\d[\d,. ']*$/.test(plainText(cell));

/** Columns lined up with spaces can be told apart only by a row of numbers. */
const isNumbers = (line = ''): boolean => /^[\d ]+$/.test(line);

const cellsOf = (line: string, hasSpacedColumns: boolean): string[] =>
  (hasSpacedColumns ? line.trim().split(' ') : line.replace(/^\||\|$/g, '').split(/[\t|]/)).map((cell) => cell.trim());

/** Markdown's line under the headings. */
const isRule = (line = ''): boolean => /^[-|: ]+$/.test(line) && line.includes('|');

const isLabel = (cell: string): boolean =>
  /^\D{0,30}$/.test(cell) && phrasesOf(cell, AS_LIST).every((phrase) => !phrase.match || isHeading(phrase));

/** Two columns are labels and their values, such as “Name” and “Igo”. */
const isHeadings = (cells: readonly string[], below = ''): boolean =>
  (isRule(below) ||
    (cells.filter(Boolean).length > 2 &&
      cells.length === cellsOf(below, isNumbers(below)).length &&
      /\d/.test(below))) &&
  cells.every(isLabel);

/** A block opens with its name and then its body, wherever their columns stand. */
const rank = (heading = ''): number =>
  /^(?:car |design )?name$/i.test(heading) ? 0 : /^body\b/i.test(heading) ? 1 : 2;

function labelled(cells: readonly string[], headings: readonly string[]): string {
  const row = cells.map((cell, i) => ({
    rank: rank(headings[i]),
    text: isNumber(cell) ? `${headings[i]}: ${cell}` : cell,
  }));
  if (row.some(({ rank }) => rank === 0)) row.sort((one, other) => one.rank - other.rank);
  return row.map(({ text }) => text).join('\t');
}

/** Moves a table's headings down to the bare numbers under them, so that each cell is a phrase: “AC: 7”. */
export function withoutHeadings(text: string): string {
  let headings: readonly string[] = [];
  const rows = text.split('\n').flatMap((line, i, lines) => {
    if (!line.trim()) return '';
    if (isRule(line)) return [];
    const cells = cellsOf(line, isNumbers(line) || isNumbers(lines[i + 1]));
    if (isHeadings(cells, lines[i + 1])) {
      headings = cells.length > 2 ? cells : [];
      return [];
    }
    if (cells.length !== headings.length) headings = [];
    return headings.length ? labelled(cells, headings) : line;
  });
  return rows.join('\n');
}
