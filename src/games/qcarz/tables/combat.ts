import { bandText } from '@/core/bands';
import { d10, diceText } from '@/core/dice';
import { figure, signed } from '@/core/format';
import { chanceOf, percentText, totals } from '@/core/odds';
import { defineTable, type PrintedTable } from '@/core/table';
import { PROFILES } from '../rules/design/parts/body-style';
import { collisionModifier, TABLE_FOUR, tableFour, WEIGHT_STEP } from '../rules/driving/collisions';
import { LOCATIONS } from '../rules/combat/hit-locations';
import { TO_HIT_DICE } from '../rules/combat/to-hit';
import {
  CAR_SIZE,
  COMPUTERS,
  OWN_SPEED,
  POINT_BLANK_YARDS,
  POLICE_BONUS,
  rangeBands,
  TARGET_SPEED,
  TARGETS,
  VISIBILITY,
  YARDS_PER_PENALTY,
} from '../rules/combat/to-hit-modifiers';
import { WOUND_PENALTY, WOUNDS } from '../rules/vehicle/wounds';
import { crossReferenced } from './cross-references';

type Modifier = readonly [when: string, modifier: number];

const modifierTable = (id: string, caption: string, head: string, rows: readonly Modifier[]): PrintedTable =>
  defineTable({
    id,
    caption,
    rows,
    columns: [
      { head, cell: ([when]) => when },
      { head: 'To hit', cell: ([, modifier]) => signed(modifier) },
    ],
  });

const RANGES = rangeBands(4 * YARDS_PER_PENALTY);

export const RANGE_TABLE = modifierTable('range', 'Range', 'Yards', [
  ...RANGES.map((band): Modifier => {
    const span = bandText(RANGES, band, band.from + YARDS_PER_PENALTY - 1);
    return [band.from < POINT_BLANK_YARDS ? `Point-blank, ${span}` : span, band.modifier];
  }),
  [`Each further ${YARDS_PER_PENALTY}`, -1],
]);

export const SPEED_TABLE = modifierTable('speed', 'Speed', 'When', [
  ['Target is stopped', TARGET_SPEED[0].modifier],
  ...TARGET_SPEED.filter(({ modifier }) => modifier < 0).map(({ from, modifier }): Modifier => [
    `Left, right or top of a target above ${from - 1} mph`,
    modifier,
  ]),
  [`You are above ${OWN_SPEED.aboveMph} mph`, OWN_SPEED.modifier],
]);

const FILLS_A_GAP = CAR_SIZE.slice(1, 3);

export const SIZE_TABLE = modifierTable('size', 'Size', 'Target', [
  ...CAR_SIZE.map((band): Modifier => {
    const span = band.from ? bandText(CAR_SIZE, band) : `under ${CAR_SIZE[1].from}`;
    return [`Car, ${span} cf${FILLS_A_GAP.includes(band) ? '[](ruling:size-gaps)' : ''}`, band.modifier];
  }),
  ...Object.values(TARGETS)
    .filter(({ modifier }) => modifier)
    .map(({ name, modifier }): Modifier => [name, modifier]),
]);

export const VISIBILITY_TABLE = modifierTable('visibility', 'Visibility', 'When', [
  ['Through smoke or a paint cloud', VISIBILITY.smoke],
  ['Rain', VISIBILITY.rain],
  ['Fog or night', VISIBILITY.dark],
  ['Your car has touched [paint](rule:dropped-weapons)', VISIBILITY.dark],
]);

export const OTHER_MODIFIERS_TABLE = modifierTable('other-modifiers', 'Other modifiers', 'When', [
  ['[Targeting computer](rule:targeting-computer)', COMPUTERS.standard.modifier],
  ['[AI targeting computer](rule:targeting-computer)', COMPUTERS.ai.modifier],
  ...Object.values(PROFILES)
    .filter(({ toHit }) => toHit)
    .map(({ name, toHit }): Modifier => [`Target has a [${name.toLowerCase()} profile](rule:body-style)`, toHit]),
  ['You are [wounded](rule:wounds)', WOUND_PENALTY],
  ['You are [police](rule:the-law), and an officer has been killed', POLICE_BONUS],
]);

const TO_HIT_TOTALS = totals(TO_HIT_DICE);

export const TO_HIT_ODDS_TABLE = defineTable({
  id: 'to-hit-odds',
  caption: 'The chance to hit',
  rows: [...TO_HIT_TOTALS.keys()],
  columns: [
    { head: 'Needed', cell: (needed) => needed },
    { head: 'Chance', cell: (needed) => percentText(chanceOf(TO_HIT_TOTALS, (roll) => roll <= needed)) },
  ],
});

const FROM_LOCATIONS = {
  'Crew compartment': 'rule:wounds',
  'Gas tank': 'rule:fire#explosions',
  weapon: 'rule:damage#ammunition',
} as const;

export const LOCATION_TABLE = defineTable({
  id: 'location',
  caption: 'Hit location',
  rows: LOCATIONS,
  rowId: ({ id }) => id,
  roll: { dice: d10(1), from: ({ from }) => from },
  columns: [
    { head: 'Roll', cell: (row) => bandText(LOCATIONS, row, 10) },
    {
      head: 'What is hit',
      cell: ({ id, name }) =>
        crossReferenced(name, FROM_LOCATIONS) + (id === 'engine' ? '[](ruling:location-four)' : ''),
    },
  ],
});

export const WOUND_TABLE = defineTable({
  id: 'wounds',
  caption: 'Wounds',
  rows: WOUNDS,
  columns: [
    { head: 'Hits taken', cell: ({ taken }) => taken },
    { head: 'Effect', cell: ({ effect }) => effect },
  ],
});

const FASTEST_LISTED_MPH = 100;
const { slowestMph, oneDieToMph, mphPerDie } = TABLE_FOUR;
const CLOSING_SPEEDS = [
  { from: slowestMph },
  ...Array.from({ length: (FASTEST_LISTED_MPH - oneDieToMph) / mphPerDie }, (_, i) => ({
    from: oneDieToMph + i * mphPerDie + 1,
  })),
];

export const TABLE_FOUR_TABLE = defineTable({
  id: 'table-four',
  caption: 'Table Four: collision damage',
  rows: CLOSING_SPEEDS,
  columns: [
    { head: 'Relative speed, mph', cell: (row) => bandText(CLOSING_SPEEDS, row, FASTEST_LISTED_MPH) },
    { head: 'Damage', cell: ({ from }) => diceText(tableFour(from)) },
  ],
});

export const COLLISION_MODIFIER_TABLE = defineTable({
  id: 'collision-modifier',
  caption: 'Collision Modifier',
  rows: Array.from({ length: 8 }, (_, i) => (i + 1) * WEIGHT_STEP.lb),
  columns: [
    { head: 'Weight', cell: (lb) => `Up to ${figure(lb)} lb` },
    { head: 'Modifier', cell: collisionModifier },
  ],
});
