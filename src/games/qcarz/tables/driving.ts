import { bandText } from '@/core/bands';
import { figure } from '@/core/format';
import { defineTable, type PrintedTable } from '@/core/table';
import {
  BRAKING_TURNS,
  DAMAGE_BANDS,
  HARD_BRAKING,
  HARD_BRAKING_LIMIT,
  HAZARDS,
  LOST_WHEEL_TURNS,
} from '../rules/driving/hazards';
import { BENDS, MANEUVERS, TURN_ANGLES } from '../rules/driving/maneuvers';
import { numeral } from '../rules/driving/turns';
import { crossReferenced } from './cross-references';

interface Rated {
  readonly name: string;
  readonly turn: number;
  /** Ends the row's anchor, where that was released under other words. */
  readonly anchor?: string;
}

const REFERENCES = {
  Spinout: 'rule:maneuvering#spinout',
  Roadblock: 'rule:maneuvering#roadblock',
  'knocked out or killed': 'rule:wounds',
  oil: 'rule:dropped-weapons',
  'cargo hold': 'rule:cargo',
} as const;

function turnTable(id: string, caption: string, head: string, rows: readonly Rated[]): PrintedTable {
  return defineTable({
    id,
    caption,
    rows,
    rowId: ({ name, anchor }) => anchor ?? name,
    columns: [
      { head, cell: ({ name }) => crossReferenced(name, REFERENCES) },
      { head: 'Turn', cell: ({ turn }) => numeral(turn) },
    ],
  });
}

export const BEND_TABLE = turnTable('bends', 'Bends on the road map', 'Bend', BENDS);

export const MANEUVER_TABLE = turnTable('maneuvers', 'Maneuvers', 'Maneuver', Object.values(MANEUVERS));

export const ANGLE_TABLE = turnTable(
  'angles',
  'Turning in the open',
  'Change of heading',
  TURN_ANGLES.map(({ degrees, turn }) => ({ name: `${degrees}°`, turn })),
);

const HARD_LIMIT = figure(HARD_BRAKING_LIMIT[HARD_BRAKING.standard]);

export const HAZARD_TABLE = turnTable(
  'hazards',
  'Hazards',
  'Hazard',
  [
    ...DAMAGE_BANDS.filter(({ turn }) => turn > 0).map((band) => ({
      name: `${bandText(DAMAGE_BANDS, band)} damage in one round`,
      turn: band.turn,
    })),
    ...Object.values(HAZARDS),
    { name: 'One wheel missing, every round', turn: LOST_WHEEL_TURNS.one },
    { name: 'Two wheels missing (one on a bike), every round', turn: LOST_WHEEL_TURNS.more },
    {
      name: `Braked past the maximum, up to ${HARD_LIMIT} ×[](ruling:hard-braking)`,
      anchor: `Braked past the maximum, up to ${HARD_LIMIT} × (our ruling)`,
      turn: BRAKING_TURNS.hard,
    },
    { name: 'Braked harder, up to 2 × the maximum', turn: BRAKING_TURNS.harder },
    { name: 'Braked past 2 × the maximum', turn: BRAKING_TURNS.hardest },
  ].toSorted((a, b) => a.turn - b.turn),
);
