import { choiceField, numberField, optionalNumberField, optionsFrom, textField, type NumberField } from '@/core/fields';
import { VEHICLE_WEAPONS, type VehicleWeaponId } from '@/games/car-wars/rules/weapons';
import { EXTRA_KINDS } from '../../rules/design/design';
import { FRAME_IDS, FRAMES } from '../../rules/design/frames';
import { PLANT_IDS, PLANTS } from '../../rules/design/plants';
import { SUIT_WEAPON_IDS } from '../../rules/design/weapons';

export const MOST_EXTRAS = 40;

const count = (label: string, max: number, unit?: string): NumberField =>
  numberField({ label, unit, default: 0, min: 0, max });
const amount = (label: string, unit: string, max: number, nudge: number): NumberField =>
  numberField({ label, unit, default: 0, min: 0, max, step: 0.01, nudge });

export const DESIGN_FIELDS = {
  frame: choiceField({
    label: 'Frame',
    options: FRAME_IDS.map((value) => ({ value, label: FRAMES[value].name })),
    default: 'medium',
  }),
  plant: choiceField({
    label: 'Power plant',
    options: PLANT_IDS.map((value) => ({ value, label: PLANTS[value].name })),
    default: 'medium',
  }),
  armor: count('Armor', 999, 'points'),
  armorExtraCostPercent: numberField({
    label: 'Extra armor cost',
    unit: '%',
    default: 0,
    min: 0,
    max: 1000,
    nudge: 10,
  }),
  armorExtraWeightPercent: numberField({
    label: 'Extra armor weight',
    unit: '%',
    default: 0,
    min: 0,
    max: 1000,
    nudge: 10,
  }),
  budget: optionalNumberField({ label: 'Budget', unit: '$', min: 0, max: 10_000_000, nudge: 500 }),
  weapon: choiceField<VehicleWeaponId | 'none' | 'own'>({
    label: 'Weapon',
    options: [
      { value: 'none', label: 'None' },
      ...SUIT_WEAPON_IDS.map((value) => ({ value, label: VEHICLE_WEAPONS[value].name })),
      { value: 'own', label: 'From your books…' },
    ],
    default: 'none',
  }),
  shots: count('Shots', 999),
  kind: choiceField({ label: 'Kind', options: optionsFrom(EXTRA_KINDS), default: 'hand-weapon' }),
  name: textField('Name', 60),
  cost: amount('Price', '$', 1_000_000, 50),
  weightLb: amount('Weight', 'lb', 10_000, 1),
  toHit: optionalNumberField({ label: 'To hit, if aimed', min: 2, max: 20 }),
  dice: count('Damage dice', 30),
  plus: numberField({ label: 'Damage plus', default: 0, min: -30, max: 30 }),
  damagePoints: numberField({ label: 'DP', default: 1, min: 1, max: 99 }),
  spaces: amount('Spaces', '', 20, 0.5),
  magazine: count('Magazine', 999),
  shotCost: amount('A shot’s price', '$', 100_000, 5),
  shotWeightLb: amount('A shot’s weight', 'lb', 1000, 0.5),
  powerPerShot: count('Power a shot', 99, 'PU'),
};
