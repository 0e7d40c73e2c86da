import { diceText } from '@/core/dice';
import { figure } from '@/core/format';
import { defineTable } from '@/core/table';
import {
  damageModifier,
  fractionText,
  ONE_DIE_UP_TO_MPH,
  PEDESTRIAN_MODIFIER,
  ramDice,
  SLOW_RAM_DICE,
  TEMPORARY_SPEEDS,
  WEIGHT_CLASS_LB,
} from '../rules/collisions';
import { SPEED_STEP_MPH } from '../rules/phases';

const FAST_ROWS = Array.from({ length: 10 }, (_, i) => ONE_DIE_UP_TO_MPH + (i + 1) * SPEED_STEP_MPH);

export const RAM_DICE_TABLE = defineTable({
  id: 'ram-dice',
  caption: 'Ram dice (Car Wars Classic, p. 7)',
  rows: [...SLOW_RAM_DICE.slice(1).map(({ from }) => from), ...FAST_ROWS].map((mph) => ({ mph, dice: ramDice(mph) })),
  columns: [
    {
      head: 'Collision speed, mph',
      cell: ({ mph }) => (mph === SLOW_RAM_DICE.at(-1)?.from ? `${mph}–${ONE_DIE_UP_TO_MPH}` : mph),
    },
    { head: 'Damage', cell: ({ dice }) => diceText(dice) },
  ],
});

export const DAMAGE_MODIFIER_TABLE = defineTable({
  id: 'damage-modifier',
  caption: 'Damage modifier (Car Wars Classic, p. 19)',
  rows: [
    { weight: 'Pedestrian', modifier: PEDESTRIAN_MODIFIER },
    ...[0.5, 1, 2, 3].map((classes) => ({
      weight: `Up to ${figure(classes * WEIGHT_CLASS_LB)} lb`,
      modifier: damageModifier(classes * WEIGHT_CLASS_LB),
    })),
  ],
  columns: [
    { head: 'Weight', cell: ({ weight }) => weight },
    { head: 'DM', cell: ({ modifier }) => fractionText(modifier) },
  ],
});

export const TEMPORARY_SPEED_TABLE = defineTable<(typeof TEMPORARY_SPEEDS)[number]>({
  id: 'temporary-speed',
  caption: 'Share of speed kept (Car Wars Classic, p. 21)',
  rows: TEMPORARY_SPEEDS,
  rowId: ({ modifier }) => figure(modifier),
  columns: [
    { head: 'Own DM', cell: ({ modifier }) => fractionText(modifier) },
    ...TEMPORARY_SPEEDS.map((other, i) => ({
      head: `Against ${fractionText(other.modifier)}`,
      cell: ({ kept }: (typeof TEMPORARY_SPEEDS)[number]) => fractionText(kept[i] ?? NaN),
    })),
  ],
});
