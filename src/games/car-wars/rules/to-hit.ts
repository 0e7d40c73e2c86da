// Car Wars Classic, pages 26–28 and 34. Modifiers keep the book's signs: they add to the roll.
import { bandOf } from '@/core/bands';
import { d6 } from '@/core/dice';
import { figure, signed } from '@/core/format';
import { chanceOf, totals, type Chance } from '@/core/odds';
import { roundDown } from '@/core/round';
import { add, explain, type Explained, type Step } from '@/core/steps';

export const TO_HIT_DICE = d6(2);
export const ALWAYS_MISSES = 2;

export const POINT_BLANK = { underInches: 1, modifier: 4 } as const;
export const RANGE_STEP_INCHES = 4;
export const HAND_WEAPON_REACH_INCHES = 20;
export const THROWN_REACH_INCHES = 5;

export const SPEED_MODIFIERS = [
  { from: 0, modifier: 0 },
  { from: 30, modifier: -1 },
  { from: 40, modifier: -2 },
  { from: 50, modifier: -3 },
  { from: 60, modifier: -4 },
  { from: 70, modifier: -5 },
  { from: 80, modifier: -6 },
] as const;

export const TARGETS = {
  car: { label: 'Car, side', modifier: 0 },
  'car-end': { label: 'Car, front or back', modifier: -1 },
  compact: { label: 'Compact or subcompact, side', modifier: -1 },
  'compact-end': { label: 'Compact or subcompact, front or back', modifier: -2 },
  cycle: { label: 'Cycle, side', modifier: -2 },
  'cycle-end': { label: 'Cycle, front or back', modifier: -3 },
  rider: { label: 'Cycle rider, from the side', modifier: -3 },
  pedestrian: { label: 'Pedestrian', modifier: -3 },
  prone: { label: 'Prone pedestrian', modifier: -4 },
  tire: { label: 'Tire', modifier: -3 },
  turret: { label: 'Turret', modifier: -2 },
  ground: { label: 'The ground', modifier: 4 },
  building: { label: 'Building', modifier: 10 },
} as const;
export type Target = keyof typeof TARGETS;

/** A tire adds its own penalty to that of the vehicle that it is on. */
export const TIRE_TARGETS = {
  tire: { label: 'Car’s tire', on: 'car' },
  'compact-tire': { label: 'Compact’s tire', on: 'compact' },
  'cycle-tire': { label: 'Cycle’s tire', on: 'cycle' },
} as const;
export type TireTarget = keyof typeof TIRE_TARGETS;
export const isTire = (target: string): target is TireTarget => Object.hasOwn(TIRE_TARGETS, target);

export const SITUATIONS = {
  'target-still': { label: 'Target not moving', modifier: 1, page: 27 },
  'firer-still': { label: 'Firer not moving', modifier: 1, page: 27 },
  braced: { label: 'Braced pedestrian', modifier: 1, page: 27 },
  rain: { label: 'Rain', modifier: -2, page: 27 },
  night: { label: 'Night, fog or heavy rain', modifier: -3, page: 27 },
  smoke: { label: 'Smoke, each ½″', modifier: -1, page: 27 },
  'second-shot': { label: 'Second shot running', modifier: 1, page: 28 },
  'third-shot': { label: 'Third or later shot running', modifier: 2, page: 28 },
  'bad-surface': { label: 'Firing from oil or gravel', modifier: -1, page: 28 },
  'off-arc': { label: 'Outside the arc of the face aimed at', modifier: -2, page: 28 },
} as const;
export type Situation = keyof typeof SITUATIONS;

export type Arc = 'front' | 'back' | 'side';

const SPEED_RULES = {
  full: { label: 'T', mph: (target: number): number => target },
  half: { label: 'T ÷ 2', mph: (target: number): number => target / 2 },
  difference: { label: 'T − F', mph: (target: number, firer: number): number => Math.abs(target - firer) },
  halfDifference: {
    label: '(T − F) ÷ 2',
    mph: (target: number, firer: number): number => Math.abs(target - firer) / 2,
  },
} as const;

/** By the target's arc that the firer is in, then the firer's arc that the target is in. */
export const SPEED_BY_ARCS = {
  front: { front: SPEED_RULES.half, back: SPEED_RULES.halfDifference, side: SPEED_RULES.half },
  back: { front: SPEED_RULES.halfDifference, back: SPEED_RULES.half, side: SPEED_RULES.half },
  side: { front: SPEED_RULES.full, back: SPEED_RULES.full, side: SPEED_RULES.difference },
} as const;

export interface Movement {
  readonly targetMph: number;
  readonly firerMph: number;
  /** The target's arc that the firer is in. */
  readonly targetArc: Arc;
  /** The firer's arc that the target is in. */
  readonly firerArc: Arc;
  /** Counts only side to side, where it means that the two are driving toward each other. */
  readonly isClosing?: boolean;
}

/** The speed to look up on the table. */
export function effectiveMph({ targetMph, firerMph, targetArc, firerArc, isClosing }: Movement): number {
  const rule = SPEED_BY_ARCS[targetArc][firerArc];
  return (isClosing && rule === SPEED_RULES.difference ? SPEED_RULES.full : rule).mph(targetMph, firerMph);
}

export function rangeModifier(inches: number): number {
  return inches < POINT_BLANK.underInches ? POINT_BLANK.modifier : 0 - roundDown(inches / RANGE_STEP_INCHES);
}

/** `false` when it would add nothing, so that the working stays short. */
export const modifierStep = (...[label, value, cite]: Parameters<typeof add>): Step | false =>
  value !== 0 && add(label, value, cite);

export function rangeStep(inches: number): Step | false {
  const modifier = rangeModifier(inches);
  return modifierStep(modifier > 0 ? 'Point blank' : `Range ${figure(inches)}″`, modifier, 'rule:car-wars/to-hit');
}

export function targetStep(target: Target): Step | false {
  return modifierStep(TARGETS[target].label, TARGETS[target].modifier, 'rule:car-wars/to-hit');
}

export const vehicleStep = (size: 'car' | 'compact' | 'cycle', targetArc: Arc): Step | false =>
  targetStep(targetArc === 'side' ? size : `${size}-end`);

export const tireSteps = (target: TireTarget, targetArc: Arc): (Step | false)[] => [
  vehicleStep(TIRE_TARGETS[target].on, targetArc),
  targetStep('tire'),
];

export function situationStep(situation: Situation, count = 1): Step | false {
  const { label, modifier } = SITUATIONS[situation];
  return modifierStep(label, modifier * count, 'rule:car-wars/to-hit');
}

export function movementSteps(movement: Movement): (Step | false)[] {
  const mph = effectiveMph(movement);
  return [
    modifierStep(`Speed counts as ${figure(mph)} mph`, bandOf(SPEED_MODIFIERS, mph).modifier, 'rule:car-wars/to-hit'),
    movement.targetMph === 0 && situationStep('target-still'),
    movement.firerMph === 0 && situationStep('firer-still'),
  ];
}

export const isHit = (roll: number, needed: number): boolean => roll > ALWAYS_MISSES && roll >= needed;

export const hitChance = (needed: number): Chance => chanceOf(totals(TO_HIT_DICE), (roll) => isHit(roll, needed));

export interface ToHit {
  readonly modifier: Explained;
  /** The least total on the two dice. It can lie outside 2 to 12. */
  readonly needed: Explained;
  readonly chance: Chance;
}

/** `weapon` is a `start` step that holds the weapon's to-hit number. */
export function toHit(weapon: Step, modifiers: readonly (Step | false)[]): ToHit {
  const modifier = explain(modifiers);
  const needed = explain([
    weapon,
    modifierStep(`Modifiers of ${signed(modifier.value)}`, -modifier.value, 'rule:car-wars/to-hit'),
  ]);
  return { modifier, needed, chance: hitChance(needed.value) };
}
