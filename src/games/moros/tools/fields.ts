import { dieField, numberField, type DieField, type NumberField, type Option } from '@/core/fields';
import { TARGETING_BONUS } from '../rules/vehicle/upgrade-bonuses';

/** What can be typed into the calculators and the tracker, all well beyond any car in the book. */
export const MOST_KMH = 999;
export const MOST_POINTS = 99;
export const MOST_DICE = 30;
export const MOST_WEAPONS = 30;

export const kmhField = (label: string, kmh: number, nudge = 5): NumberField =>
  numberField({ label, unit: 'km/h', default: kmh, min: 0, max: MOST_KMH, nudge });

export const pointsField = (label: string, points = 0): NumberField =>
  numberField({ label, default: points, min: 0, max: MOST_POINTS });

/** The greatest damage that can be typed gives a hazard of four figures. */
export const hazardField = (label: string): NumberField => numberField({ label, default: 0, min: 0, max: 9999 });

export const handlingField = (label: string, handling: number): NumberField =>
  numberField({ label, default: handling, min: -MOST_POINTS, max: MOST_POINTS });

export const skillField = (label: string, dice: number): NumberField =>
  numberField({ label, unit: 'dice', default: dice, min: 0, max: MOST_DICE });

export const successesField = (label: string, max = MOST_DICE + TARGETING_BONUS): DieField =>
  dieField({ label, min: 0, max });

export const faceField = (label: string): DieField => dieField({ label, min: 1, max: 6 });

export function namedOptions<Id extends string, Row extends { readonly name: string }>(
  rows: Readonly<Record<Id, Row>>,
  label = (row: Row): string => row.name,
): Option<Id>[] {
  return (Object.keys(rows) as Id[]).map((value) => ({ value, label: label(rows[value]) }));
}

/** A table's rows as a list, each with its id. */
export const rowsOf = <Id extends string, Row>(rows: Readonly<Record<Id, Row>>): (Row & { readonly id: Id })[] =>
  (Object.keys(rows) as Id[]).map((id) => ({ ...rows[id], id }));
