import { bandOf } from '@/core/bands';
import { d10 } from '@/core/dice';
import { figure } from '@/core/format';
import { chanceOf, mapOutcomes, NEVER, totals, type Chance, type Odds } from '@/core/odds';
import { roundDown, roundTowardZero, sum } from '@/core/round';
import { add, explain, note, start, type Explained, type Step } from '@/core/steps';
import { defineSwitch, type Reading } from '@/core/switches';
import { OTRS_LOCK } from './aimed-weapons';
import { PROFILES, type ProfileId } from '../design/parts/body-style';
import { FIREARMS, payloadOf, weaponDamage, type FirearmId, type Load, type Payload } from './firearms';
import type { Side } from '../vehicle/sides';
import {
  CAR_SIZE,
  COMPUTERS,
  OWN_SPEED,
  POINT_BLANK_YARDS,
  POLICE_BONUS,
  rangeModifier,
  TARGETS,
  targetSpeedModifier,
  VISIBILITY,
  type ComputerId,
  type TargetId,
} from './to-hit-modifiers';
import { WOUND_PENALTY } from '../vehicle/wounds';

export const TO_HIT_DICE = d10(2);

export const CALLED_SHOTS = defineSwitch({
  game: 'qcarz',
  ruling: 'called-shots',
  title: 'Called shots',
  readings: {
    replace: 'A wheel or turret’s modifier replaces the vehicle’s size and profile',
    stack: 'A wheel or turret’s modifier adds to the vehicle’s size and profile',
  },
  standard: 'replace',
});

export const AIMING = defineSwitch({
  game: 'qcarz',
  ruling: 'aiming-odd-penalty',
  title: 'Aiming',
  readings: {
    lenient: 'Half an odd penalty rounds in the shooter’s favor: −3 becomes −1',
    strict: 'Half an odd penalty rounds against the shooter: −3 becomes −2',
  },
  standard: 'lenient',
});

export interface ShotReadings {
  readonly calledShots: Reading<typeof CALLED_SHOTS>;
  readonly aiming: Reading<typeof AIMING>;
}

export interface Shot {
  readonly weapon: FirearmId;
  /** Special ammunition, or an option such as OTRS or infrared. */
  readonly load: Load;
  readonly yards: number;
  readonly side: Exclude<Side, 'under'>;
  readonly target: TargetId;
  readonly targetMph: number;
  readonly targetCf: number;
  readonly profile: ProfileId;
  readonly ownMph: number;
  readonly computer: ComputerId;
  readonly smoke?: boolean;
  readonly rain?: boolean;
  /** Fog or night. */
  readonly dark?: boolean;
  /** The shooter's car has touched a paint cloud. */
  readonly painted?: boolean;
  readonly wounded?: boolean;
  /** From Table Two: 0 to −3. */
  readonly skid?: number;
  readonly aimed?: boolean;
  /** Fired over an obstacle onto the top. A launcher or mortar aimed at the top is lobbed without saying so. */
  readonly lobbed?: boolean;
  /** The shooter is an officer, and one has been killed. */
  readonly policeBonus?: boolean;
}

export interface ToHit {
  readonly verdict: 'roll' | 'cannot-miss' | 'cannot-hit' | 'out-of-range';
  /** The highest roll that hits. It is worked out even when the target is out of range. */
  readonly needed: Explained;
  readonly chance: Chance;
  readonly payload: Payload;
}

/** What came of a shot. Each of a set of linked weapons rolls for itself. */
export interface ShotResult {
  readonly shot: Shot;
  readonly hits: number;
  /** Unless the players rolled their own dice. */
  readonly rolls?: readonly number[];
}

export const isHit = ({ needed }: Pick<ToHit, 'needed'>, roll: number): boolean => roll <= needed.value;

type Candidate = Step | false | undefined;

const isLobbed = ({ weapon, lobbed, side }: Shot): boolean =>
  FIREARMS[weapon].topModifier !== undefined && (lobbed === true || side === 'top');

/** The side that a hit lands on. */
export function sideStruck(shot: Shot): Shot['side'] {
  const isHigh = isLobbed(shot) || shot.target === 'turret' || payloadOf(shot.weapon, shot.load).strikesTop;
  return isHigh ? 'top' : shot.side;
}

function speedSteps(shot: Shot): Candidate[] {
  const { target, side, ownMph } = shot;
  const mph = target === 'building' ? 0 : shot.targetMph;
  // The book puts a car's wheels on its left and right, and a bike's on its front and back.
  const isEndOn = target === 'bike-wheel' || (target !== 'wheel' && (side === 'front' || side === 'back'));
  const modifier = targetSpeedModifier(mph, !isEndOn || isLobbed(shot));
  return [
    add(mph ? 'Target speed' : 'Target stopped', modifier, 'rule:to-hit#speed'),
    ownMph > OWN_SPEED.aboveMph && add('Own speed', OWN_SPEED.modifier, 'rule:to-hit#speed'),
  ];
}

function sizeSteps({ target, targetCf, profile }: Shot, reading: ShotReadings['calledShots']): Candidate[] {
  const stacks = reading === 'stack';
  const isCarSized = target === 'car' || (stacks && (target === 'wheel' || target === 'turret'));
  return [
    add(TARGETS[target].name, TARGETS[target].modifier, 'rule:to-hit#size'),
    stacks && target === 'bike-wheel' && add(TARGETS.bike.name, TARGETS.bike.modifier, 'ruling:called-shots'),
    isCarSized && add(`${figure(targetCf)} cf`, bandOf(CAR_SIZE, targetCf).modifier, 'rule:to-hit#size'),
    isCarSized && add(`${PROFILES[profile].name} profile`, PROFILES[profile].toHit, 'rule:body-style'),
  ];
}

function visibilitySteps({ smoke, rain, dark, painted }: Shot, isInfrared: boolean): Candidate[] {
  return [
    smoke && (isInfrared ? note('Infrared', 'rule:lasers') : add('Smoke', VISIBILITY.smoke, 'rule:to-hit#visibility')),
    rain && add('Rain', VISIBILITY.rain, 'rule:to-hit#visibility'),
    dark && add('Dark', VISIBILITY.dark, 'rule:to-hit#visibility'),
    // Paint counts as night, and doubles a real night: one more night penalty either way.
    painted && add('Paint', VISIBILITY.dark, 'rule:dropped-weapons'),
  ];
}

function shooterSteps(shot: Shot): Candidate[] {
  const { isHandHeld, topModifier = 0, cite } = FIREARMS[shot.weapon];
  const computer = COMPUTERS[shot.computer];
  return [
    !isHandHeld && add(computer.name, computer.modifier, 'rule:targeting-computer'),
    isLobbed(shot) && add('Lobbed', topModifier, cite),
    shot.wounded && add('Wounded', WOUND_PENALTY, 'rule:wounds'),
    add('Skid', shot.skid ?? 0, 'rule:table-two'),
    shot.policeBonus && add('Officer down', POLICE_BONUS, 'rule:the-law'),
  ];
}

function aimedModifier(modifier: number, reading: ShotReadings['aiming']): number {
  if (modifier > 0) return modifier * 2;
  return (reading === 'lenient' ? roundTowardZero : roundDown)(modifier / 2);
}

export function toHit(shot: Shot, readings: ShotReadings): ToHit {
  const { code, toHit: base, cite, loads, maxYards = Infinity } = FIREARMS[shot.weapon];
  const load = loads.includes(shot.load) ? shot.load : 'regular';
  const isLockedOn = load === 'otrs' && shot.yards >= OTRS_LOCK.yards;
  const rangeLabel = shot.yards < POINT_BLANK_YARDS ? 'Point-blank' : 'Range';
  const modifiers = [
    !isLockedOn && add(rangeLabel, rangeModifier(shot.yards), 'rule:to-hit#range'),
    ...speedSteps(shot),
    ...sizeSteps(shot, readings.calledShots),
    ...visibilitySteps(shot, load === 'infrared'),
    ...shooterSteps(shot),
  ].filter((step): step is Step => !!step && (step.kind === 'note' || step.value !== 0));
  const total = sum(modifiers.map(({ value }) => value));
  const needed = explain([
    isLockedOn ? start('OTRS lock', OTRS_LOCK.toHit, cite) : start(code, base, cite),
    ...modifiers,
    shot.aimed === true && add('Aimed', aimedModifier(total, readings.aiming) - total, 'rule:aiming'),
  ]);
  const payload = payloadOf(shot.weapon, load);
  if (shot.yards > maxYards) return { verdict: 'out-of-range', needed, chance: NEVER, payload };
  const chance = chanceOf(totals(TO_HIT_DICE), (roll) => isHit({ needed }, roll));
  const certain = chance.ways === chance.outOf ? 'cannot-miss' : 'roll';
  return { verdict: chance.ways === 0n ? 'cannot-hit' : certain, needed, chance, payload };
}

/** Every amount that a hit can do, lowest first. */
export function damageOdds({ damage }: Pick<Payload, 'damage'>): Odds {
  return mapOutcomes(totals(damage), weaponDamage);
}
