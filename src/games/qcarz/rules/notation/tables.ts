import { AS_LIST, phrasesOf } from './phrases';
import { HEADING } from './read-equipment';

const cellsOf = (line = ''): string[] =>
  line
    .replace(/^\||\|$/g, '')
    .split(/[\t|]/)
    .map((cell) => cell.trim());

/** Markdown's line under the headings. */
const isRule = (line = ''): boolean => /^[-|: ]+$/.test(line) && line.includes('|');

const isLabel = (cell: string): boolean =>
  /^\D{0,30}$/.test(cell) && phrasesOf(cell, AS_LIST).every(({ match }) => !match || match.part === HEADING);

/** Two columns are labels and their values, such as “Name” and “Igo”. */
const isHeadings = (cells: readonly string[], below = ''): boolean =>
  (isRule(below) || (cells.length > 2 && cells.length === cellsOf(below).length && /\d/.test(below))) &&
  cells.slice(1).every(Boolean) &&
  cells.every(isLabel);

/** Moves a table's headings down to the bare numbers under them, so that each cell is a phrase: “AC 7”. */
export function withoutHeadings(text: string): string {
  let headings: readonly string[] = [];
  const rows = text.split('\n').flatMap((line, i, lines) => {
    const cells = cellsOf(line);
    if (isRule(line)) return [];
    if (isHeadings(cells, lines[i + 1])) {
      headings = cells.length > 2 ? cells : [];
      return [];
    }
    if (cells.length !== headings.length) headings = [];
    if (!headings.length) return line;
    return cells.map((cell, column) => (/^\d[\d,.]*$/.test(cell) ? `${headings[column]}: ${cell}` : cell)).join('\t');
  });
  return rows.join('\n');
}
