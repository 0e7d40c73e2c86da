import { plainCell, type PrintedTable } from '@/core/table';

/** The least room that `prose.css` gives a column of sentences, and about what a letter and a cell's padding take. */
const REM = { long: 13, wraps: 7, letter: 0.5, padding: 1.2 };
const PHONE_REM = 24;

interface Widths {
  /** Short cells stay on one line, and columns of sentences get room to wrap. */
  readonly classes: readonly ('long' | 'wraps' | undefined)[];
  /** Too wide for an upright phone. */
  readonly isWide: boolean;
}

export function columnWidths({ heads, rows }: Pick<PrintedTable, 'heads' | 'rows'>): Widths {
  const columns = heads.map((head, column) => {
    const longest = Math.max(...rows.map(({ cells }) => plainCell(cells[column] ?? '').length));
    const kind = longest > 45 ? 'long' : longest > 13 ? 'wraps' : undefined;
    const letters = Math.max(longest, ...head.split(' ').map(({ length }) => length));
    return { kind, rem: kind ? REM[kind] : letters * REM.letter + REM.padding } as const;
  });
  return {
    classes: columns.map(({ kind }) => kind),
    isWide: columns.reduce((sum, { rem }) => sum + rem, 0) > PHONE_REM,
  };
}
