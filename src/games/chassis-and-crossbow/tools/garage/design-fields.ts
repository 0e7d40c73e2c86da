import { choiceField, flagField, numberField, optionsFrom, type NumberField } from '@/core/fields';
import { BODIES, type BodyId } from '@/games/car-wars/rules/bodies';
import type { SidecarId, VehicleBodyId } from '../../rules/design';
import { MOUNTS } from '../../rules/mounts';
import { ARMAMENTS, HAND_WEAPONS } from '../../rules/weapons';
import { byRarity } from '../by-rarity';

/** Where the garage stops offering more, well above any legal design. */
export const LONGEST_LIST = 12;

const upTo = (max: number, label: string, unit?: string, nudge?: number): NumberField =>
  numberField({ label, unit, nudge, min: 0, max, default: 0 });
const bodies = (Object.keys(BODIES) as BodyId[]).map((value) => ({ value, label: BODIES[value].name }));
const isSidecar = (value: BodyId): value is SidecarId => BODIES[value].kind === 'sidecar';

export const FIELDS = {
  body: choiceField<VehicleBodyId>({
    label: 'Body',
    options: bodies.flatMap(({ value, label }) => (isSidecar(value) ? [] : [{ value, label }])),
    default: 'compact',
  }),
  sidecar: choiceField<SidecarId | 'none'>({
    label: 'Sidecar',
    options: [
      { value: 'none', label: 'None' },
      ...bodies.flatMap(({ value, label }) => (isSidecar(value) ? [{ value, label }] : [])),
    ],
    default: 'none',
  }),
  gallons: upTo(200, 'Tank', 'gallons'),
  cubicInches: upTo(2000, 'Engine size', 'cu. in.', 50),
  cost: upTo(100_000, 'Cost', '$', 100),
  weightLb: upTo(20_000, 'Weight', 'lb', 5),
  spaces: upTo(99, 'Spaces'),
  mpg: upTo(500, 'Base MPG'),
  accelerationMph: upTo(100, 'Acceleration', 'mph', 5),
  topMph: numberField({ label: 'Top speed', unit: 'mph', nudge: 5, step: 0.5, min: 0, max: 300, default: 0 }),
  isTuned: flagField('Has a turbo, NOS or the like'),
  armor: upTo(99, 'Armor'),
  shots: upTo(999, 'Shots'),
  hasRollCage: flagField('Roll cage'),
  hasBodyArmor: flagField('Body armor'),
  hasExtinguisher: flagField('Extinguisher'),
  mount: choiceField({
    label: 'Mount',
    options: optionsFrom({ none: MOUNTS.none.name, articulated: 'Articulated', ring: 'Ring' }),
    default: 'none',
  }),
  handWeapon: choiceField({ label: 'Hand weapon', options: byRarity(HAND_WEAPONS), default: 'crossbow' }),
  mountedWeapon: choiceField({
    label: 'Weapon',
    options: [{ value: 'empty', label: 'Nothing yet' } as const, ...byRarity(ARMAMENTS)],
    default: 'empty',
  }),
};
