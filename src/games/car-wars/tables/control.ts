import { bandText } from '@/core/bands';
import { figure, signed } from '@/core/format';
import { defineTable, type PrintedTable } from '@/core/table';
import { CONTROL_ROWS, neededText, WORST_STATUS, type ControlRow } from '../rules/control';
import { CRASH_DICE } from '../rules/crash-roll';
import { FISHTAILS, SKIDS_AND_ROLLS, type CrashResult } from '../rules/crash-tables';
import { SPOILED_AIMS } from '../rules/spoiled-aim';

/** The rows up to a speed, with a column for each status that is unsafe in any of them. */
function controlTable(topMph: number, headOf: (status: string) => string, safe: string): PrintedTable {
  const rows = CONTROL_ROWS.filter(({ to }) => to <= topMph);
  const best = Math.max(...rows.flatMap(({ needed }) => Object.keys(needed).map(Number)));
  const statuses = Array.from({ length: best - WORST_STATUS + 1 }, (_, i) => best - i);
  return defineTable<ControlRow>({
    id: 'control',
    caption: 'Least roll on 1d6 to keep control (Car Wars Classic, p. 10)',
    rows,
    columns: [
      { head: 'mph', cell: ({ from, to }) => `${from}–${to}` },
      ...statuses.map((status) => ({
        head: headOf(figure(status)),
        cell: ({ needed }: ControlRow) => (needed[status] ? neededText(needed[status]) : safe),
      })),
      { head: statuses.length > 2 ? 'Crash' : 'Crash modifier', cell: ({ crashModifier }) => signed(crashModifier) },
    ],
  });
}

/** As far as the fastest sample in Chassis & Crossbow. */
export const CONTROL_TABLE = controlTable(140, (status) => status, '·');
export const SUIT_CONTROL_TABLE = controlTable(30, (status) => `Status ${status}`, 'Safe');

function aimText({ aim }: CrashResult): string {
  const { modifier } = SPOILED_AIMS[aim];
  return modifier ? signed(modifier) : 'No fire';
}

const crashTable = (id: string, caption: string, rows: readonly CrashResult[]): PrintedTable =>
  defineTable({
    id,
    caption,
    rows,
    rowId: ({ name }) => name,
    roll: { dice: CRASH_DICE, modifier: 'difficulty − 3 + speed modifier − skill', from: ({ from }) => from },
    columns: [
      { head: 'Total', cell: (row) => bandText(rows, row) },
      { head: 'What happens', cell: ({ name, effect }) => `${name}. ${effect}` },
      { head: 'Aim', cell: aimText },
    ],
  });

export const SKID_TABLE = crashTable('skids', 'Crash table 1 (Car Wars Classic, pp. 17–18)', SKIDS_AND_ROLLS);
export const FISHTAIL_TABLE = crashTable('fishtails', 'Crash table 2 (Car Wars Classic, p. 18)', FISHTAILS);
