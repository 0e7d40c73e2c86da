import { figure } from '@/core/format';
import { roundDown, roundNearest } from '@/core/round';
import { add, adjust, explain, start, times, type Explained, type Step } from '@/core/steps';
import { STYLES, type StyleId } from './parts/body-style';

export const SPEED = { perHpPerLb: 3150, baseMph: 30, percentPerAc: 5 } as const;
export const MILEAGE = { dividend: 9000, lbPerHp: 20, atMph: 65 } as const;
export const MAX_ACCELERATION = { base: 30, perSr: 3, wheelieBar: 5 } as const;
export const OVERDRIVE = { speedTimes: 1.15, accelerationTimes: 0.5 } as const;
/** AC 20 would leave a top speed of nothing. */
export const AC_RANGE = { min: 1, max: 19 } as const;

export interface Performance {
  readonly hp: number;
  readonly lb: number;
  readonly ac: number;
  readonly style: StyleId;
}

const styleSteps = (style: StyleId): Step[] =>
  style === 'none' ? [] : [times(`${STYLES[style].name} body`, STYLES[style].speedTimes, 'rule:body-style')];

export function designTopSpeed({ hp, lb }: Pick<Performance, 'hp' | 'lb'>): Explained {
  const label = `${figure(hp)} hp × ${figure(SPEED.perHpPerLb)} ÷ ${figure(lb)} lb`;
  return explain([
    start(label, (hp * SPEED.perHpPerLb) / lb, 'rule:finishing-the-design'),
    add('Base speed', SPEED.baseMph, 'rule:finishing-the-design'),
  ]);
}

/** The book gives no rounding. Dropping the fraction before the body style, as its example does, fits 12 of its 13 cars. */
export function topSpeed(car: Performance): Explained {
  const geared = explain([
    ...designTopSpeed(car).steps,
    times(`Geared for AC ${car.ac}`, 1 - (car.ac * SPEED.percentPerAc) / 100, 'rule:finishing-the-design'),
  ]);
  const whole = adjust(geared, 'Drop the fraction', roundDown, 'ruling:top-speed-rounding');
  const styled = explain([...whole.steps, ...styleSteps(car.style)]);
  return adjust(styled, 'Round to the nearest mph', roundNearest, 'ruling:top-speed-rounding');
}

/** Miles per gallon, unrounded: the book prints some cars' to a tenth. */
export function exactMileage({ hp, lb, style }: Omit<Performance, 'ac'>): Explained {
  const { dividend, lbPerHp } = MILEAGE;
  const label = `${figure(dividend)} ÷ (${figure(hp)} hp + ${figure(lb)} lb ÷ ${lbPerHp})`;
  return explain([start(label, dividend / (hp + lb / lbPerHp), 'rule:finishing-the-design'), ...styleSteps(style)]);
}

export function mileage(car: Omit<Performance, 'ac'>): Explained {
  return adjust(exactMileage(car), 'Round to the nearest mpg', roundNearest, 'ruling:mileage-rounding');
}

export function maxAcceleration(sr: number, hasWheelieBar = false): Explained {
  const { base, perSr, wheelieBar } = MAX_ACCELERATION;
  const exact = explain([
    start('Base', base, 'rule:finishing-the-design'),
    add(`${perSr} × SR ${figure(sr)}`, -perSr * sr, 'rule:finishing-the-design'),
    hasWheelieBar && add('Wheelie bar', wheelieBar, 'rule:wheelie-bar'),
  ]);
  return adjust(exact, 'Round down', roundDown, 'rule:finishing-the-design');
}

export function overdriveSpeed(topMph: number): Explained {
  const exact = explain([
    start('Top speed', topMph, 'rule:finishing-the-design'),
    times('Overdrive', OVERDRIVE.speedTimes, 'rule:overdrive'),
  ]);
  return adjust(exact, 'Round to the nearest mph', roundNearest, 'ruling:overdrive-speed');
}

export function overdriveAcceleration(ac: number): Explained {
  const exact = explain([
    start('Acceleration', ac, 'rule:finishing-the-design'),
    times('Overdrive', OVERDRIVE.accelerationTimes, 'rule:overdrive'),
  ]);
  return adjust(exact, 'Round down', roundDown, 'ruling:overdrive-speed');
}

export function reverseSpeed(topMph: number): Explained {
  const exact = explain([start(`A third of ${figure(topMph)} mph`, topMph / 3, 'rule:vehicle-speed')]);
  return adjust(exact, 'Round down', roundDown, 'rule:vehicle-speed');
}
