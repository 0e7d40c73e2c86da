import { numberField, optionalNumberField, textField, type NumberField } from '@/core/fields';
import { AC_RANGE } from './top-speed';

const whole = (label: string, min: number, max: number, nudge = 1, unit?: string): NumberField =>
  numberField({ label, min, max, nudge, unit, default: min });

/** What a design can hold. These are far wider than the rules allow, so that an illegal design still loads. */
export const DESIGN_FIELDS = {
  name: textField('Name', 80),
  cf: whole('Body size', 1, 2000, 5, 'cf'),
  baseHp: whole('Horsepower', 1, 10000, 10, 'hp'),
  hp: whole('Horsepower', 1, 50000),
  turbos: whole('Turbochargers', 0, 9),
  gallons: whole('Gallons', 1, 999),
  gunners: whole('Gunners', 0, 99),
  passengers: whole('Passengers', 0, 99),
  count: whole('How many', 1, 99),
  shots: whole('Shots', 0, 9999),
  items: whole('How many', 0, 99),
  guard: whole('Wheel guard', 0, 999),
  armor: whole('Armor', 0, 9999),
  ac: whole('Acceleration', AC_RANGE.min, AC_RANGE.max),
  budget: optionalNumberField({ label: 'Budget', min: 0, max: 99_999_999, nudge: 5000, unit: '$' }),
  luxuryDollars: whole('Luxury fittings', 0, 9_999_999, 100, '$'),
  itemDollars: whole('Cost', 0, 9_999_999, 100, '$'),
  itemLb: numberField({ label: 'Weight', min: 0, max: 99999, step: 0.01, nudge: 5, unit: 'lb', default: 0 }),
  itemCf: numberField({ label: 'Space', min: 0, max: 2000, step: 0.01, nudge: 1, unit: 'cf', default: 0 }),
} as const;

/** The longest that each of a design's lists can be. */
export const MOST = { engines: 9, spares: 20, weapons: 60, houseItems: 20 } as const;
