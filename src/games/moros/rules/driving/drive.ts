import type { Refused } from '@/core/change';
import { counted } from '@/core/format';
import { roundDown } from '@/core/round';
import { add, adjust, explain, start, type Explained } from '@/core/steps';
import { tooManySuccesses } from '../successes';
import { greatestGain, type AccelerationReading, type Engine } from './acceleration';
import { slideOf } from './braking';
import { curveAt, tilesForward, type Curve } from './curves';
import { hazardLeft, hazardResult, hazardToBeat, rawHazard, type HazardResult, type Steering } from './steering';
import { ROUGH_LOSS_KMH, SLOPES, type SlopeId } from './terrain';
import { NITRO_BOOST_KMH } from '../vehicle/upgrade-bonuses';

/** A vehicle as a second begins. */
export interface Driven extends Engine, Pick<Steering, 'carried' | 'impact' | 'gyro' | 'curveHandling'> {
  readonly kmh: number;
  readonly slopeBonus: number;
  /** Null where nobody is driving. */
  readonly drivingDice: number | null;
  /** Its engine is dead or stalled. */
  readonly isCoasting: boolean;
  /** Null where nobody is counting. */
  readonly nitroLeft: number | null;
}

/** What its player chooses for the second, what the road holds, and the dice so far. */
export interface Move extends Pick<Steering, 'oil' | 'wet'> {
  /** Km/h to gain, or to shed if negative. Null is full throttle. */
  readonly change: number | null;
  readonly tilesSideways: number;
  /** The book gives none, so a table may set its own. */
  readonly maximumKmh: number | null;
  readonly slope: SlopeId | 'level';
  readonly downhill: boolean;
  readonly rough: boolean;
  readonly nitro: boolean;
  /** 0, unless the driver is after a result such as a half turn. */
  readonly wantedHazard: number;
  readonly successes: number | null;
  readonly slideDie: number | null;
}

export type Plan = Driven & Move;

/** Until Driving is rolled, it is the second as planned. */
export interface Second {
  readonly gain: Explained;
  readonly tiles: number;
  readonly curve: Curve;
  readonly raw: number;
  readonly toBeat: number;
  readonly hazard: Explained;
  readonly result: HazardResult;
  /** A slide under braking, which calls for a die to give its direction. */
  readonly brakingSlide: boolean;
  readonly speedAfter: Explained;
  /** The roll that is still to be made. With none, the second is settled. */
  readonly awaited?: 'driving' | 'slide';
}

const stopsAtZero = (speed: Explained): Explained =>
  adjust(speed, 'Comes to a stop', (kmh) => Math.max(0, kmh), 'rule:decelerating');

const kmhShedBy = ({ change, kmh }: Plan): number => Math.min(kmh, Math.max(0, -(change ?? 0)));

function engineGain(plan: Plan, reading: AccelerationReading): Explained {
  const { kmh, maximumKmh, slope, slopeBonus } = plan;
  const gain = greatestGain(plan, kmh, reading, slope === 'level' ? 0 : slopeBonus);
  const room = Math.max(0, (maximumKmh ?? Infinity) - kmh);
  return adjust(gain, 'Your table’s maximum speed', (value) => Math.min(value, room), 'ruling:maximum-speed');
}

function speedWith(plan: Plan, gain: number, kmhShed: number, brakingLabel = 'Braking'): Explained {
  const { kmh, change, slope, downhill, rough, nitro } = plan;
  const gained = Math.min(gain, change ?? gain);
  return explain([
    start('Speed', kmh, 'rule:accelerating'),
    gained > 0 && add('Accelerating', gained, 'rule:accelerating'),
    kmhShed > 0 && add(brakingLabel, -kmhShed, 'rule:decelerating'),
    nitro && add('Nitroglycerine', NITRO_BOOST_KMH, 'rule:upgrades'),
    slope !== 'level' && add(downhill ? 'Downhill' : 'Uphill', SLOPES[slope].kmh * (downhill ? 1 : -1), 'rule:slopes'),
    rough && add('Rough terrain', -ROUGH_LOSS_KMH, 'rule:rough-terrain'),
  ]);
}

function whyNot({ drivingDice, isCoasting, nitro, nitroLeft, change, tilesSideways, successes }: Plan): string | false {
  if (drivingDice === null && (change !== 0 || tilesSideways > 0 || nitro))
    return 'With no driver, a car can only roll straight on.';
  if (isCoasting && nitro) return 'Nitroglycerine does nothing for a dead engine.';
  if (isCoasting && (change ?? 1) > 0) return 'A dead engine cannot accelerate.';
  if (nitro && nitroLeft === 0) return 'There is no nitroglycerine aboard.';
  return tooManySuccesses(successes, drivingDice ?? 0);
}

export function driveOneSecond(plan: Plan, reading: AccelerationReading): Second | Refused {
  const refusal = whyNot(plan);
  if (refusal) return { refusal };
  const { successes, wantedHazard, tilesSideways } = plan;
  const gain = engineGain(plan, reading);
  const kmhShed = kmhShedBy(plan);
  const speed = stopsAtZero(speedWith(plan, gain.value, kmhShed));
  const curve = curveAt(speed.value, tilesSideways);
  if (!curve) return { refusal: `A curve of ${tilesSideways} tiles is impossible at ${speed.value} km/h.` };
  const steering = { ...plan, curve, kmhShed };
  const toBeat = hazardToBeat(steering);
  const hazard = hazardLeft(toBeat, successes ?? 0, wantedHazard);
  const awaitsDriving = successes === null && !!plan.drivingDice && toBeat.value !== wantedHazard;
  const result = hazardResult(awaitsDriving ? 0 : hazard.value);
  const brakingSlide = result.slides && kmhShed > 0;
  const moved = brakingSlide ? speedWith(plan, gain.value, roundDown(kmhShed / 2), 'Half the braking') : speed;
  const lost =
    result.kmhLost > 0 &&
    add(result.name, -result.kmhLost, brakingSlide ? 'ruling:braking-slide' : 'rule:hazard-results');
  return {
    gain,
    tiles: tilesForward(Math.max(0, moved.value)),
    curve,
    raw: rawHazard(steering).value,
    toBeat: toBeat.value,
    hazard,
    result,
    brakingSlide,
    speedAfter: stopsAtZero(explain([...moved.steps, lost])),
    awaited: awaitsDriving ? 'driving' : brakingSlide && plan.slideDie === null ? 'slide' : undefined,
  };
}

/** What the hazard comes to, in words. */
export function hazardVerdict({ wantedHazard, slideDie, gyro }: Plan, second: Second): string {
  const { result, curve, hazard, toBeat, brakingSlide } = second;
  const needed = counted(Math.abs(toBeat - wantedHazard), 'success', 'successes');
  if (second.awaited === 'driving')
    return `roll Driving; it takes ${needed} to ${wantedHazard ? `make it ${wantedHazard}` : 'clear'}.`;
  if (hazard.value === 0) return curve.turn ? `in control, through a ${curve.turn} turn.` : 'in control.';
  const effect = `${result.name}. ${result.effect}.`;
  if (!brakingSlide) return effect;
  if (slideDie === null) return `${effect} Roll the slide die.`;
  const { tiles, toward } = slideOf(slideDie, gyro);
  return `${effect} It pulls ${counted(tiles, 'tile')} ${toward}.`;
}

export const driveLine = (plan: Plan, second: Second): string =>
  `${plan.kmh} to ${second.speedAfter.value} km/h, ${counted(second.tiles, 'tile')}. Hazard ${second.hazard.value}: ${hazardVerdict(plan, second)}`;
