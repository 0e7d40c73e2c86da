import type { Field } from '@/core/fields';
import { quoted, slug } from '@/core/format';
import { BOOK_VEHICLES } from '../rules/vehicle/book-vehicles';
import type { Vehicle } from '../rules/vehicle/vehicle';
import { readVehicleText, vehicleText } from '../rules/vehicle/vehicle-text';

export type VehicleField = Field<Vehicle | null>;

/** A whole vehicle: one of the book's by its id, or any other by its figures. Blank leaves the other keys to say. */
export function vehicleField(label: string): VehicleField {
  const parse: VehicleField['parse'] = (text) => {
    const value = BOOK_VEHICLES.find(({ id }) => id === slug(text))?.vehicle ?? readVehicleText(text);
    return value || !text.trim() ? { value: value ?? null } : { problem: `${label} has no vehicle ${quoted(text)}.` };
  };
  const print: VehicleField['print'] = (value) =>
    value ? (BOOK_VEHICLES.find(({ vehicle }) => vehicle === value)?.id ?? vehicleText(value)) : '';
  return { label, default: null, parse, print };
}
