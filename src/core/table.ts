import type { Dice } from './dice';
import { figure, slug } from './format';

/** Text in a cell may hold links, `[burst](rule:burst-effect)`, the mark of a ruling, `[](ruling:id)`, and dice, which roll on a tap. */
type Cell = string | number;

export interface Column<Row> {
  readonly head: string;
  readonly cell: (row: Row) => Cell;
}

interface Roll {
  /** `percentile` reads two ten-sided dice as tens and ones, with 00 as 100. */
  readonly dice: Dice | 'percentile';
  /** What the table adds to the dice, if anything: "1 for each full 25 mph". The roller asks for it. */
  readonly modifier?: string;
}

interface Declared<Row> {
  /** Unique within its game. It starts each row's anchor and names the table in the game's JSON. */
  readonly id: string;
  readonly caption: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  /** Ends the row's anchor. The first cell unless given. */
  readonly rowId?: (row: Row) => string;
  /** Makes it a roll table. `from` is the lowest total of a row. */
  readonly roll?: Roll & { readonly from: (row: Row) => number };
  /** The least that the dice in its cells give, where it is not the game's `leastRoll`. */
  readonly leastRoll?: number;
}

export interface PrintedRow {
  readonly anchor: string;
  readonly cells: readonly string[];
  readonly from?: number;
  /** The typed data that the cells were made from. */
  readonly data: unknown;
}

export interface PrintedTable {
  readonly kind: 'table';
  readonly id: string;
  readonly caption: string;
  readonly heads: readonly string[];
  readonly rows: readonly PrintedRow[];
  readonly roll?: Roll;
  readonly leastRoll?: number;
}

export const CELL_LINK = /\[([^\]]*)\]\(([^)\s]+)\)/g;

/** A cell without its link markup. */
export const plainCell = (cell: string): string => cell.replace(CELL_LINK, '$1');

function printCell(cell: Cell | undefined, where: string): string {
  if (typeof cell === 'number' && Number.isFinite(cell)) return figure(cell, 4);
  if (typeof cell === 'string' && !/\b(undefined|NaN)\b/.test(cell)) return cell;
  throw new Error(`${where} gave "${cell}". Return text or a number; "—" marks an empty cell.`);
}

export function defineTable<Row>({ id, caption, rows, columns, rowId, roll, leastRoll }: Declared<Row>): PrintedTable {
  const printed = rows.map((row): PrintedRow => {
    const cells = columns.map(({ head, cell }) => printCell(cell(row), `Table "${id}", column "${head}"`));
    const name = rowId?.(row) ?? plainCell(cells[0] ?? '').replace(/^[−-](?=\d)/, 'minus ');
    return { anchor: `${id}-${slug(name)}`, cells, from: roll?.from(row), data: row };
  });
  const twice = printed.find(({ anchor }, i) => printed.findIndex((other) => other.anchor === anchor) < i);
  if (twice) throw new Error(`Table "${id}" has two rows at #${twice.anchor}. Give it a rowId that tells them apart.`);
  const heads = columns.map(({ head }) => head);
  return {
    kind: 'table',
    id,
    caption,
    heads,
    rows: printed,
    roll: roll && { dice: roll.dice, modifier: roll.modifier },
    leastRoll,
  };
}
