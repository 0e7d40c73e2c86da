import { figure } from '@/core/format';
import type { Sum } from './words';

export type Dimension = 'length' | 'speed' | 'weight' | 'power' | 'size';

export interface Unit {
  /** As a field gives it. */
  readonly name: string;
  readonly one?: string;
  readonly dimension: Dimension;
  /** In meters, km/h, pounds, horsepower or cubic feet. A map's units have none of their own. */
  readonly size?: number;
  readonly say: string;
}

const per = (lengths: string, times: string): string =>
  lengths
    .split(', ')
    .flatMap((length) => times.split(', ').map((time) => `${length} ${time}`))
    .join(', ');
const HOURLY = 'per hour, an hour, a hour, per hr, an hr, hour, hr, h';
const EACH_SECOND = 'per second, a second, per round, a round, per sec, s';
const KILOMETERS = 'km, kilometer, kilometre, klick, click';
const METERS = 'm, meter, metre, mtr';

// "70 miles" and "100 km" are said of speeds too, so those are listed twice.
// prettier-ignore
export const UNITS: readonly Unit[] = [
  { name: 'yd', dimension: 'length', size: 0.9144, say: 'yd, yard, yrd, y, yeard, yarde, yads, yars, yadrs, yrads' },
  { name: 'ft', dimension: 'length', size: 0.3048, say: "ft, feet, foot, '" },
  { name: 'm', dimension: 'length', size: 1, say: METERS },
  { name: 'km', dimension: 'length', size: 1000, say: KILOMETERS },
  { name: 'miles', one: 'mile', dimension: 'length', size: 1609.344, say: 'mile, mi' },
  { name: 'inches', one: 'inch', dimension: 'length', say: 'inch, inches, in, "' },
  { name: 'tiles', one: 'tile', dimension: 'length', say: 'tile' },
  { name: 'squares', dimension: 'length', say: 'square' },
  { name: 'mph', dimension: 'speed', size: 1.609344, say: `mph, m p h, mhp, mile, ${per('mile, mi', HOURLY)}` },
  { name: 'km/h', dimension: 'speed', size: 1, say: `kph, kmh, kmph, ${KILOMETERS}, ${per(KILOMETERS, HOURLY)}` },
  { name: 'm/s', dimension: 'speed', size: 3.6, say: per(METERS, EACH_SECOND) },
  { name: 'yd/s', dimension: 'speed', size: 3.29184, say: per('yd, yard', EACH_SECOND) },
  { name: 'ft/s', dimension: 'speed', size: 1.09728, say: `fps, ${per('ft, feet', EACH_SECOND)}` },
  { name: 'knots', dimension: 'speed', size: 1.852, say: 'knot' },
  { name: 'lb', dimension: 'weight', size: 1, say: 'lb, pound, pounder' },
  { name: 'kg', dimension: 'weight', size: 1 / 0.45359237, say: 'kg, kilo, kilogram' },
  { name: 'tons', one: 'ton', dimension: 'weight', size: 2000, say: 'ton' },
  { name: 'tonnes', dimension: 'weight', size: 1000 / 0.45359237, say: 'tonne, metric ton' },
  { name: 'hp', dimension: 'power', size: 1, say: 'hp, bhp, horsepower, horse power, horse' },
  { name: 'kW', dimension: 'power', size: 1.341022, say: 'kw, kilowatt' },
  { name: 'cf', dimension: 'size', size: 1, say: 'cf, cubic feet, cubic foot, cubic ft, cu ft, cuft, cube' },
];

export const unitNamed = (name?: string): Unit | undefined => UNITS.find((unit) => unit.name === name);

export const amountOf = (value: number, unit = ''): string =>
  `${figure(value)} ${(value === 1 && unitNamed(unit)?.one) || unit}`.trim();

/** Nothing where the game gives no scale between the two. */
export function converted(value: number, from: Unit, to: Unit, { metersPer = {} }: Sum): number | undefined {
  if (from === to) return value;
  const sizeOf = ({ name, size }: Unit): number | undefined => size ?? (metersPer as Record<string, number>)[name];
  const [given, wanted] = [sizeOf(from), sizeOf(to)];
  return given && wanted ? (value * given) / wanted : undefined;
}
