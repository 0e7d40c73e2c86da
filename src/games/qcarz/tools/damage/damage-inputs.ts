import { choiceField, flagField, numberField, optionalNumberField, optionsFrom, textField } from '@/core/fields';
import type { NumberField } from '@/core/fields';
import type { Values } from '@/core/link';
import { sum } from '@/core/round';
import { LOAD_NAMES } from '../../rules/combat/firearms';
import { TANK_IDS, TANKS } from '../../rules/design/parts/gas-tanks';
import { LOCATION_FOUR } from '../../rules/combat/hit-locations';
import { SIDE_NAMES, SIDES, type Side } from '../../rules/vehicle/sides';
import {
  armorParts,
  bareVehicle,
  has,
  mountedWeapons,
  numbered,
  occupant,
  OPPOSITE,
  part,
  traitsOf,
  weaponsFacing,
  type Vehicle,
  type Weapon,
} from '../../rules/vehicle/vehicle';
import { WEAPON_CHOICES } from '../weapon-choices';

const hits = (label: string, value: number): NumberField => numberField({ label, default: value, min: 0, max: 9999 });

const fields = {
  weapon: choiceField({ label: 'Weapon', options: WEAPON_CHOICES, default: 'gmg30' }),
  load: choiceField({ label: 'Ammunition or option', options: optionsFrom(LOAD_NAMES), default: 'regular' }),
  side: choiceField({
    label: 'Side hit',
    options: SIDES.map((value) => ({ value, label: SIDE_NAMES[value] })),
    default: 'front',
  }),
  armor: hits('Armor on that side', 20),
  damage: optionalNumberField({ label: 'Damage rolled', min: 1, max: 9999 }),
  'far-armor': hits('Armor opposite', 20),
  reflective: flagField('Laser-reflective'),
  fireproof: flagField('Fireproof'),
  military: flagField('Military-grade'),
  spare: hits('External spare’s hits', 0),
  facing: textField('Facing weapons’ hits', 200),
  linked: flagField('Facing weapons linked'),
  others: textField('Other weapons’ hits', 200),
  engine: hits('Engine hits', 15),
  tank: choiceField({
    label: 'Gas tank',
    options: TANK_IDS.map((value) => ({ value, label: TANKS[value].name })),
    default: 'regular',
  }),
  people: numberField({ label: 'People aboard', default: 1, min: 0, max: 50 }),
  'cargo-spare': hits('Inside spare’s hits', 0),
  spoiler: flagField('Spoiler'),
  bike: flagField('Bike'),
  unarmored: hits('Hits, if unarmored traffic', 0),
  rolls: textField('Rolls', 400),
};

export const DAMAGE = { game: 'qcarz', id: 'damage', fields, switches: [LOCATION_FOUR] };
export type DamageValues = Values<typeof fields>;

function weaponsOf(
  name: string,
  mount: Weapon['mount'],
  list: readonly number[],
  link: (i: number) => number,
): Weapon[] {
  // Damage asks only whether linked weapons are of one kind, so any kind will do.
  return numbered(list.map((each, i) => ({ ...part(name, each), id: 'mg50', mount, magazines: [], link: link(i) })));
}

/** The target, as far as a hit on `side` can tell. */
export function targetOf(
  values: DamageValues,
  side: Side,
  facing: readonly number[],
  others: readonly number[],
): Vehicle {
  const mount = side === 'top' ? 'turret' : side;
  const spare = (points: number, where: Side | 'inside'): Vehicle['spares'] =>
    points ? [{ ...part('Spare tire', points), side: where, taken: 0 }] : [];
  return {
    ...bareVehicle('The target'),
    size: values.bike ? 'bike' : 'car',
    body: values.unarmored ? part('Body', values.unarmored) : null,
    armor: armorParts({ [side]: values.armor, [OPPOSITE[side]]: values['far-armor'] }),
    spares: [...spare(values.spare, side), ...spare(values['cargo-spare'], 'inside')],
    engines: [part('Engine', values.engine)],
    tank: { ...part('Gas tank', TANKS[values.tank].hits), type: values.tank },
    crew: numbered(Array.from({ length: values.people }, (_, i) => occupant(i ? 'Occupant' : 'Driver'))),
    weapons: [
      ...(mount === 'under' ? [] : weaponsOf('Facing weapon', mount, facing, (i) => (values.linked ? 0 : i))),
      ...weaponsOf('Other weapon', side === 'front' ? 'back' : 'front', others, (i) => -1 - i),
    ],
    traits: traitsOf(values),
  };
}

export function filledBy(vehicle: Vehicle, side: Side): Partial<DamageValues> {
  const facing = weaponsFacing(vehicle, side);
  const others = mountedWeapons(vehicle).filter((weapon) => !facing.includes(weapon));
  const list = (weapons: readonly Weapon[]): string => weapons.map((weapon) => weapon.hits).join(', ');
  const spare = (where: Side | 'inside'): number => vehicle.spares.find((each) => each.side === where)?.hits ?? 0;
  return {
    armor: vehicle.armor[side].hits,
    'far-armor': vehicle.armor[OPPOSITE[side]].hits,
    reflective: has(vehicle, 'reflective'),
    fireproof: has(vehicle, 'fireproof'),
    military: has(vehicle, 'military'),
    spare: spare(side),
    facing: list(facing),
    linked: facing.length > 1 && facing.every(({ link, id }) => link === facing[0]?.link && id === facing[0].id),
    others: list(others),
    engine: sum(vehicle.engines.map((engine) => engine.hits)),
    tank: vehicle.tank?.type ?? 'regular',
    people: vehicle.crew.length,
    'cargo-spare': spare('inside'),
    spoiler: has(vehicle, 'spoiler'),
    bike: vehicle.size === 'bike',
    unarmored: vehicle.body?.hits ?? 0,
  };
}
