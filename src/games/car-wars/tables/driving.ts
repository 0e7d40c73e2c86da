import { bandText } from '@/core/bands';
import { diceText } from '@/core/dice';
import { capitalized, signed } from '@/core/format';
import { defineTable } from '@/core/table';
import {
  bend,
  BEND_DEGREES,
  BLOWOUT,
  BRAKING,
  DRIFT,
  FIRE_HAZARDS,
  PEDESTRIAN_DIFFICULTY,
  ROAD_HAZARDS,
  ROADS,
  STEEP_DRIFT,
  swerve,
  type Upset,
} from '../rules/maneuvers';
import { inchesByPhase, moveText, PHASES, SPEED_STEP_MPH } from '../rules/phases';
import { healthAt, HURT_DRIVER_DIFFICULTY, WOUNDED_SKILL } from '../rules/wounds';

export const MOVEMENT_TABLE = defineTable<{ mph: number; inches: number[] }>({
  id: 'movement',
  caption: 'The move in each phase (Car Wars Classic, p. 7)',
  rows: Array.from({ length: 14 }, (_, i) => (i + 1) * SPEED_STEP_MPH).map((mph) => ({
    mph,
    inches: inchesByPhase(mph),
  })),
  columns: [
    { head: 'mph', cell: ({ mph }) => mph },
    ...PHASES.map((phase) => ({
      head: String(phase),
      cell: ({ inches }: { inches: number[] }) => moveText(inches[phase - 1] ?? NaN),
    })),
  ],
});

export const BEND_TABLE = defineTable({
  id: 'bends',
  caption: 'Bends and swerves (Car Wars Classic, p. 12)',
  rows: BEND_DEGREES.map((degrees) => ({
    degrees,
    bend: bend(degrees).difficulty,
    swerve: swerve(degrees).difficulty,
  })),
  rowId: ({ degrees }) => String(degrees),
  columns: [
    { head: 'Up to', cell: ({ degrees }) => `${degrees}°` },
    { head: 'Bend', cell: (row) => `D${row.bend}` },
    { head: 'Swerve', cell: (row) => `D${row.swerve}` },
  ],
});

export const DRIFT_TABLE = defineTable({
  id: 'drifts',
  caption: 'Drifts (Car Wars Classic, p. 12)',
  rows: [
    { ...DRIFT, inches: 0.25 },
    { ...STEEP_DRIFT, inches: 0.5 },
  ],
  columns: [
    { head: 'Maneuver', cell: ({ name }) => name },
    { head: 'Sideways, up to', cell: ({ inches }) => moveText(inches) },
    { head: 'Difficulty', cell: ({ difficulty }) => `D${difficulty}` },
  ],
});

function tireText({ tireDamage }: Pick<Upset, 'tireDamage'>): string | number {
  if (!tireDamage) return '—';
  return tireDamage.count ? diceText(tireDamage) : tireDamage.plus;
}

export const BRAKING_TABLE = defineTable({
  id: 'braking',
  caption: 'Hard braking (Car Wars Classic, pp. 8–9)',
  rows: BRAKING,
  columns: [
    { head: 'mph lost', cell: ({ lostMph }) => lostMph ?? NaN },
    { head: 'Difficulty', cell: ({ difficulty }) => `D${difficulty}` },
    { head: 'Each tire', cell: tireText },
  ],
});

export const HAZARD_TABLE = defineTable<Omit<Upset, 'cause'>>({
  id: 'hazards',
  caption: 'Hazards (Car Wars Classic, pp. 15 and 22–23)',
  rows: [
    ...FIRE_HAZARDS.filter(({ difficulty }) => difficulty > 0).map((row) => ({
      name: `Hit for ${bandText(FIRE_HAZARDS, row)}`,
      difficulty: row.difficulty,
    })),
    { name: 'Driver hurt', difficulty: HURT_DRIVER_DIFFICULTY },
    ...ROAD_HAZARDS,
    { name: 'Pedestrian', difficulty: PEDESTRIAN_DIFFICULTY },
    { name: 'Tire lost', difficulty: BLOWOUT.difficulty },
  ],
  columns: [
    { head: 'Hazard', cell: ({ name }) => name },
    { head: 'Difficulty', cell: ({ difficulty }) => `D${difficulty}` },
    { head: 'Each tire', cell: tireText },
  ],
});

export const ROAD_TABLE = defineTable({
  id: 'roads',
  caption: 'Added to every maneuver and hazard (Car Wars Classic, p. 15)',
  rows: ROADS,
  rowId: ({ adds }) => String(adds),
  columns: [
    { head: 'Road', cell: ({ name }) => name },
    { head: 'Adds', cell: ({ adds }) => `D${adds}` },
  ],
});

export const WOUND_TABLE = defineTable({
  id: 'wounds',
  caption: 'Damage to a person (Car Wars Classic, p. 30)',
  rows: [
    { damagePoints: 2, can: `Act, with every skill at ${signed(WOUNDED_SKILL)}` },
    { damagePoints: 1, can: 'Do nothing' },
    { damagePoints: 0, can: '—' },
  ],
  rowId: ({ damagePoints }) => healthAt(damagePoints),
  columns: [
    { head: 'DP left', cell: ({ damagePoints }) => damagePoints },
    { head: 'State', cell: ({ damagePoints }) => capitalized(healthAt(damagePoints)) },
    { head: 'Can', cell: ({ can }) => can },
  ],
});
