import { figure } from '@/core/format';
import { NEVER } from '@/core/odds';
import { note, start, type Step } from '@/core/steps';
import { readingOf, type Choices } from '@/core/switches';
import { SPOILED_AIMS, type SpoiledAim } from '@/games/car-wars/rules/spoiled-aim';
import {
  isHit,
  isTire,
  modifierStep,
  movementSteps,
  POINT_BLANK,
  rangeStep,
  situationStep,
  targetStep,
  tireSteps,
  toHit,
  vehicleStep,
  type Movement,
  type TireTarget,
  type ToHit,
} from '@/games/car-wars/rules/to-hit';
import { woundStep } from '@/games/car-wars/rules/wounds';
import { avCrossbowRangeModifier } from './av-crossbow';
import type { Damage } from './damage';
import { firerSteps, MOUNT_PENALTY, whyNotFiredBy, type Mount, type Role } from './mounts';
import { PIKE_DICE, pikeBlow, type PikeUse } from './pike';
import { isHalvedOnTires, listingOf, reachInches, WEAPONS, type WeaponId } from './weapons';

export const OCCUPANT_MODIFIER = -5;

export type TargetKind = 'car' | 'compact' | 'cycle' | 'pedestrian' | 'prone' | TireTarget | 'ground' | 'building';

export interface Shot extends Movement {
  readonly weapon: WeaponId;
  readonly inches: number;
  readonly role: Role;
  readonly mount: Mount;
  readonly target: TargetKind;
  /** At a person in or on the target vehicle. */
  readonly isAtOccupant: boolean;
  readonly pikeUse: PikeUse;
  readonly collisionMph: number;
  readonly skill: number;
  /** 1 for the first shot at this target. */
  readonly shotInARow: number;
  readonly visibility: 'clear' | 'rain' | 'night';
  readonly smokeHalfInches: number;
  /** Of a maneuver or hazard in this phase. */
  readonly difficulty: number;
  readonly isOnBadSurface: boolean;
  readonly isBraced: boolean;
  readonly isWounded: boolean;
  /** By a crash earlier in the turn. */
  readonly spoiledAim?: SpoiledAim;
  readonly isOffArc: boolean;
  readonly otherModifier: number;
}

export interface ShotResult extends ToHit {
  readonly damage: Damage;
  /** A hit calls for the shotgun's die. */
  readonly mayDouble: boolean;
  /** A hit breaks the pike. */
  readonly breaks: boolean;
  /** Why the shot cannot be taken at all. */
  readonly refusal?: string;
  readonly notes: readonly Step[];
}

export const isVehicle = (target: TargetKind): target is 'car' | 'compact' | 'cycle' =>
  target === 'car' || target === 'compact' || target === 'cycle';
const isFixed = ({ weapon, mount }: Shot): boolean => mount === 'none' && WEAPONS[weapon].kind === 'vehicular';

function sizeSteps({ target, targetArc, isAtOccupant, isOffArc }: Shot): (Step | false)[] {
  if (isTire(target)) return tireSteps(target, targetArc);
  if (!isVehicle(target)) return [targetStep(target)];
  if (!isAtOccupant) return [vehicleStep(target, targetArc), isOffArc && situationStep('off-arc')];
  return target === 'cycle'
    ? [targetStep('rider')]
    : [modifierStep('Person inside', OCCUPANT_MODIFIER, 'rule:shooting-at-occupants')];
}

/** A crash spoils only aimed fire, and only from the vehicle. */
const spoiledAimOf = (shot: Shot): SpoiledAim | undefined =>
  isFixed(shot) || shot.role === 'pedestrian' ? undefined : shot.spoiledAim;

function crashStep(shot: Shot): Step | false {
  const aim = spoiledAimOf(shot);
  return !!aim && modifierStep('Skid or fishtail', SPOILED_AIMS[aim].modifier ?? 0, 'rule:car-wars/crash-tables');
}

function distanceStep({ weapon, inches }: Shot): Step | false {
  if (weapon !== 'av-crossbow') return rangeStep(inches);
  const modifier = avCrossbowRangeModifier(inches);
  return modifierStep(modifier > 0 ? 'AV point blank' : `AV range ${figure(inches)}″`, modifier, 'rule:av-crossbow');
}

function modifiers(shot: Shot, choices: Choices): (Step | false)[] {
  const weapon = WEAPONS[shot.weapon];
  const isFired = weapon.kind !== 'melee';
  const [speed = false, targetStill = false, firerStill = false] = movementSteps(shot);
  const isSustained = isFired && shot.shotInARow > 1 && !isFixed(shot);
  return [
    isFired && distanceStep(shot),
    ...(isFired ? firerSteps(weapon, { ...shot, isMoving: shot.firerMph > 0 }, readingOf(MOUNT_PENALTY, choices)) : []),
    ...sizeSteps(shot),
    speed,
    targetStill,
    isFired && firerStill,
    isFired && shot.role === 'pedestrian' && shot.isBraced && situationStep('braced'),
    isSustained && situationStep(shot.shotInARow === 2 ? 'second-shot' : 'third-shot'),
    shot.visibility !== 'clear' && situationStep(shot.visibility),
    situationStep('smoke', shot.smokeHalfInches),
    shot.isOnBadSurface && situationStep('bad-surface'),
    modifierStep(`D${shot.difficulty} this phase`, -shot.difficulty, 'rule:car-wars/to-hit'),
    modifierStep('Skill', shot.skill, 'rule:car-wars/to-hit'),
    woundStep(shot.isWounded),
    crashStep(shot),
    modifierStep('Other', shot.otherModifier, 'rule:car-wars/to-hit'),
  ];
}

function refusalOf(shot: Shot): string | undefined {
  const weapon = WEAPONS[shot.weapon];
  if (spoiledAimOf(shot) === 'wild') return 'After that crash, nobody aboard can aim until next turn.';
  if (weapon.kind === 'melee') return undefined;
  const reach = reachInches(weapon);
  if (shot.inches > reach) return `Out of range: it reaches ${reach}″.`;
  if (isFixed(shot) && ((shot.isAtOccupant && isVehicle(shot.target)) || isTire(shot.target)))
    return 'A fixed weapon cannot pick out a person or a tire.';
  return whyNotFiredBy(shot.role, weapon, shot.mount);
}

function notesOn(shot: Shot, breaks: boolean, mayDouble: boolean): Step[] {
  const { target, targetArc } = shot;
  const weapon = WEAPONS[shot.weapon];
  const isHalved = isTire(target)
    ? isHalvedOnTires(weapon)
    : weapon.againstVehicles === 'half' && isVehicle(target) && !shot.isAtOccupant;
  return [
    breaks && note('The pike breaks', 'rule:pike'),
    weapon.kind === 'melee' &&
      note(`Reaches ${shot.weapon === 'pike' ? 'two squares' : 'the next square'}`, 'ruling:melee'),
    mayDouble && note('On a hit, roll a die: a 6 doubles the damage', 'rule:hand-weapons#hand-weapons-shotgun'),
    isHalved && note('Half damage to a vehicle', 'ruling:halving'),
    isFixed(shot) && note('Fixed: it fires straight out, with no bonus for shots in a row', 'ruling:fixed-weapon-fire'),
    target === 'cycle' &&
      shot.isAtOccupant &&
      targetArc !== 'side' &&
      note('Car Wars rates a rider as a target only from the side', 'rule:car-wars/to-hit'),
  ].filter((each) => each !== false);
}

export function resolveShot(shot: Shot, choices: Choices): ShotResult {
  const weapon = WEAPONS[shot.weapon];
  const pike = shot.weapon === 'pike' && pikeBlow(shot.pikeUse, shot.collisionMph, readingOf(PIKE_DICE, choices));
  const { toHit: number, damage, breaks } = pike || { ...weapon, breaks: false };
  const roll = toHit(start(weapon.name, number, pike ? 'rule:pike' : listingOf(weapon)), modifiers(shot, choices));
  const refusal = refusalOf(shot);
  const mayDouble = shot.weapon === 'shotgun' && shot.inches < POINT_BLANK.underInches;
  const notes = notesOn(shot, breaks, mayDouble);
  return { ...roll, chance: refusal ? NEVER : roll.chance, damage, mayDouble, breaks, refusal, notes };
}

/** Whether it hits. With no roll entered that is for the players to say, unless no roll could. */
export function verdictOn({ needed, chance }: ShotResult, roll: number | null): boolean | undefined {
  if (!chance.ways) return false;
  return roll === null ? undefined : isHit(roll, needed.value);
}
