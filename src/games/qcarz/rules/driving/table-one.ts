import { figure } from '@/core/format';
import { roundDown } from '@/core/round';
import { add, becomes, explain, start, type Explained } from '@/core/steps';
import { defineSwitch, type Reading } from '@/core/switches';
import { SR_RANGE } from '../design/sr-range';
import { turnText } from './turns';
import { WOUND_PENALTY } from '../vehicle/wounds';

export const MPH_PER_RATING = 25;
export const SPOILER = { mph: 50, sr: -0.25 };

/** Anything sharper is lost without a roll. */
export const SHARPEST_TURN = 7;

/** All that survives of the table, from the handbook's example. */
export const KNOWN_CELL = { rating: 6.25, turn: 4, needed: 6 } as const;

export const TABLE_ONE = defineSwitch({
  game: 'qcarz',
  ruling: 'lost-table-one',
  title: 'Table One',
  readings: {
    steep: 'House rule: roll 20 − Rating − twice the Turn, or less',
    gentle: 'House rule: roll 16 − Rating − the Turn, or less',
    own: 'We have the real table, and look the number up',
  },
  standard: 'steep',
});

export type TableOneReading = Reading<typeof TABLE_ONE>;
export type StandIn = Exclude<TableOneReading, 'own'>;

/** Neither is the author's. Both pass through the known cell. */
export const STAND_INS: Readonly<Record<StandIn, { readonly base: number; readonly perTurn: number }>> = {
  steep: { base: 20, perTurn: 2 },
  gentle: { base: 16, perTurn: 1 },
};

export interface Grip {
  readonly sr: number;
  readonly mph: number;
  readonly spoiler: boolean;
}

export function controlRating({ sr, mph, spoiler }: Grip): Explained {
  const downforce = spoiler ? roundDown(mph / SPOILER.mph) * SPOILER.sr : 0;
  const speed = roundDown(mph / MPH_PER_RATING);
  return explain([
    start('Slide Rating', sr, 'rule:slide-rating'),
    downforce < 0 && add('Spoiler', downforce, 'rule:spoiler'),
    sr + downforce < SR_RANGE.best && becomes('Best possible SR', SR_RANGE.best, 'rule:slide-rating'),
    speed > 0 && add(`${figure(mph)} mph`, speed, 'rule:table-one'),
  ]);
}

/** The highest roll that keeps control under a stand-in. It runs past 1 to 10, so that a wound still counts. */
export function standInNumber(rating: number, turn: number, standIn: StandIn): Explained {
  const { base, perTurn } = STAND_INS[standIn];
  return explain([
    start('House rule', base, 'ruling:lost-table-one'),
    add(`Rating ${figure(rating)}`, -roundDown(rating), 'ruling:lost-table-one'),
    add(turnText(turn), -perTurn * turn, 'ruling:lost-table-one'),
  ]);
}

export interface Check {
  readonly rating: number;
  readonly turn: number;
  readonly wounded: boolean;
  /** The highest passing roll, read from a group's own copy of the table. */
  readonly ownNumber: number | null;
}

export type Needed =
  | { readonly kind: 'no-check' | 'automatic-loss' | 'look-up' }
  | ({ readonly kind: 'book' | 'own' | 'house-rule' } & Explained);

/** What the driver must roll on one die, and whose figure that is. */
export function neededForControl({ rating, turn, wounded, ownNumber }: Check, reading: TableOneReading): Needed {
  if (turn === 0) return { kind: 'no-check' };
  if (turn > SHARPEST_TURN) return { kind: 'automatic-loss' };
  const wound = wounded && add('Wounded', WOUND_PENALTY, 'rule:wounds');
  if (ownNumber !== null)
    return { kind: 'own', ...explain([start('Your Table One', ownNumber, 'rule:table-one'), wound]) };
  if (rating === KNOWN_CELL.rating && turn === KNOWN_CELL.turn)
    return { kind: 'book', ...explain([start('The one known cell', KNOWN_CELL.needed, 'rule:table-one'), wound]) };
  if (reading === 'own') return { kind: 'look-up' };
  return { kind: 'house-rule', ...explain([...standInNumber(rating, turn, reading).steps, wound]) };
}
