import { d6 } from '@/core/dice';
import { NEVER } from '@/core/odds';
import { roundDown } from '@/core/round';
import { add, start, type Step } from '@/core/steps';
import {
  isHit,
  isTire,
  modifierStep,
  movementSteps,
  rangeStep,
  situationStep,
  targetStep,
  tireSteps,
  toHit,
  type Movement,
  type Target,
  type TireTarget,
  type ToHit,
} from '@/games/car-wars/rules/to-hit';
import { skillLeft, woundStep } from '@/games/car-wars/rules/wounds';
import { SKID_PENALTY } from '../movement/handling';
import { FRAMES } from '../design/frames';
import type { Direction } from './damage';

export const PUNCH = { name: 'Punch', toHit: 6, damage: d6(1) } as const;
export const BRACED_BONUS = 1;
export const BACKWARD_PENALTY = -2;
const EXPOSED_WEAPON_PENALTY = -5;

export const SUIT_TARGETS = {
  'small-suit': { label: 'Small suit', modifier: FRAMES.small.toBeHit },
  'medium-suit': { label: 'Medium suit', modifier: FRAMES.medium.toBeHit },
  'large-suit': { label: 'Large suit', modifier: FRAMES.large.toBeHit },
  'suit-weapon': { label: 'Arm or shoulder weapon', modifier: EXPOSED_WEAPON_PENALTY },
} as const;
type SuitTarget = keyof typeof SUIT_TARGETS;

export const isSuitTarget = (target: string): target is SuitTarget => Object.hasOwn(SUIT_TARGETS, target);

/** `outside` is a shot by a vehicle or a pedestrian. */
type AttackKind = 'mounted' | 'punch' | 'hand' | 'outside';

export interface Shot extends Movement {
  readonly attack: AttackKind;
  /** Not used by a punch, which has its own number and no range. */
  readonly weapon: { readonly name: string; readonly toHit: number; readonly reachInches?: number };
  readonly inches: number;
  readonly target: Target | TireTarget | SuitTarget;
  /** With the weapon, or as Power Armor Operator for a punch. */
  readonly skill: number;
  readonly isWounded: boolean;
  readonly isBackward: boolean;
  readonly hasTurned: boolean;
  readonly isSkidding: boolean;
  readonly visibility: 'clear' | 'rain' | 'night';
  readonly smokeHalfInches: number;
  readonly sustained: 'first-shot' | 'second-shot' | 'third-shot';
  /** Of a maneuver or hazard in this phase. */
  readonly difficulty: number;
  readonly isOnBadSurface: boolean;
  readonly isOffArc: boolean;
  readonly other: number;
}

export const punchBonus = (skill: number): number => roundDown(skill / 2);

function suitSteps({ attack, firerMph, isBackward, hasTurned, isSkidding }: Shot): (Step | false)[] {
  if (attack === 'outside') return [];
  return [
    attack === 'mounted' && firerMph === 0 && !hasTurned && add('Braced', BRACED_BONUS, 'ruling:braced-bonus'),
    isBackward && firerMph > 0 && add('Moving backward', BACKWARD_PENALTY, 'rule:maneuvers'),
    isSkidding && add('Skidded this turn', SKID_PENALTY, 'rule:crash-table'),
  ];
}

function sizeSteps({ target, targetArc }: Shot): (Step | false)[] {
  if (isTire(target)) return tireSteps(target, targetArc);
  if (!isSuitTarget(target)) return [targetStep(target)];
  return [add(SUIT_TARGETS[target].label, SUIT_TARGETS[target].modifier, 'rule:targeting')];
}

/** A punch gains 1 for two levels of skill, so a wound costs it only 1. */
function skillSteps(shot: Shot): (Step | false)[] {
  const { attack, skill, isWounded } = shot;
  if (attack !== 'punch') return [modifierStep('Skill', skill, 'rule:car-wars/to-hit'), woundStep(isWounded)];
  return [
    modifierStep(`Operator skill ${skill}`, punchBonus(skill), 'rule:operator-skill'),
    modifierStep('Wounded', punchBonus(skillLeft(shot)) - punchBonus(skill), 'ruling:car-wars/wounded-skill'),
  ];
}

interface SuitToHit extends ToHit {
  /** Why no roll can hit, if none can. */
  readonly whyNot: string | false;
}

export function suitToHit(shot: Shot): SuitToHit {
  const isPunch = shot.attack === 'punch';
  const base = isPunch
    ? start(PUNCH.name, PUNCH.toHit, 'rule:punching')
    : start(shot.weapon.name, shot.weapon.toHit, 'rule:weapons');
  const worked = toHit(base, [
    !isPunch && rangeStep(shot.inches),
    ...sizeSteps(shot),
    ...movementSteps(shot),
    ...suitSteps(shot),
    ...skillSteps(shot),
    shot.visibility !== 'clear' && situationStep(shot.visibility),
    situationStep('smoke', shot.smokeHalfInches),
    shot.sustained !== 'first-shot' && situationStep(shot.sustained),
    modifierStep(`D${shot.difficulty} this phase`, -shot.difficulty, 'rule:car-wars/to-hit'),
    shot.isOnBadSurface && situationStep('bad-surface'),
    shot.isOffArc && !isSuitTarget(shot.target) && situationStep('off-arc'),
    modifierStep('Other', shot.other, 'rule:car-wars/to-hit'),
  ]);
  if (shot.inches > (shot.weapon.reachInches ?? Infinity)) return { ...worked, chance: NEVER, whyNot: 'Out of range' };
  return { ...worked, whyNot: !worked.chance.ways && 'Cannot hit' };
}

export const hitsWith = ({ needed, whyNot }: SuitToHit, roll: number): boolean => !whyNot && isHit(roll, needed.value);

export interface ShotResult {
  readonly isHit: boolean;
  readonly from: Direction;
  readonly isAtWeapon: boolean;
  readonly inches: number;
}

/** The hit and the miss, each while it is still possible. With no roll entered, the table says which it was. */
export function shotResults(shot: Shot, roll: number | null): { hit?: ShotResult; miss?: ShotResult } {
  const { targetArc, target, inches } = shot;
  const worked = suitToHit(shot);
  const facts = {
    from: targetArc === 'back' ? 'rear' : targetArc,
    isAtWeapon: target === 'suit-weapon',
    inches,
  } as const;
  const canHit = roll === null ? !worked.whyNot : hitsWith(worked, roll);
  return {
    hit: canHit ? { ...facts, isHit: true } : undefined,
    miss: roll === null || !canHit ? { ...facts, isHit: false } : undefined,
  };
}
