import { answersField } from '@/core/answers-field';
import { d10 } from '@/core/dice';
import { choiceField, dieField, flagField, numberField, optionsFrom, textField } from '@/core/fields';
import type { NumberField, Parsed } from '@/core/fields';
import type { Values } from '@/core/link';
import { sum } from '@/core/round';
import { LOAD_NAMES, payloadOf } from '../../rules/combat/firearms';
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
import type { Declared } from '@/ui/calculator/use-tool';
import type { Strike } from '../../rules/fight/fight';
import { readNumberList } from '../number-list';
import { vehicleField } from '../vehicle-field';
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
  damage: dieField({ label: 'Damage rolled', min: 1, max: 9999 }),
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
  rolls: answersField('Rolls'),
  target: vehicleField('Target'),
};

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

/** The target as the fields alone describe it, as far as a hit on that side can tell. */
function described(values: DamageValues, facing: readonly number[], others: readonly number[]): Vehicle {
  const { side } = values;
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

function filledBy(vehicle: Vehicle, side: Side): Partial<DamageValues> {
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

/** The fields that describe each part of a vehicle. */
// prettier-ignore
const DESCRIBED_BY = {
  size: ['bike'], body: ['unarmored'], armor: ['armor', 'far-armor'], spares: ['spare', 'cargo-spare'],
  engines: ['engine'], tank: ['tank'], crew: ['people'], weapons: ['facing', 'linked', 'others'],
  traits: ['reflective', 'fireproof', 'military', 'spoiler'],
} as const;

const BY_SIDE: readonly string[] = ['armor', 'far-armor', 'spare', 'facing', 'linked', 'others'];

/** The named vehicle, whole, but for the parts whose fields have been changed by hand. */
export function targetOf(values: DamageValues): Parsed<Vehicle> {
  const facing = readNumberList(values.facing, fields.facing.label, 999);
  const others = readNumberList(values.others, fields.others.label, 999);
  if ('problem' in facing) return facing;
  if ('problem' in others) return others;
  const { target, side } = values;
  const typed = described(values, facing.value, others.value);
  if (!target) return { value: typed };
  const own = filledBy(target, side);
  const parts = (Object.keys(DESCRIBED_BY) as (keyof typeof DESCRIBED_BY)[]).filter((part) =>
    DESCRIBED_BY[part].some((key) => values[key] !== own[key]),
  );
  return { value: { ...target, ...Object.fromEntries(parts.map((part) => [part, typed[part]])) } };
}

/** Nothing until the damage has been rolled. */
export function strikeOf({ weapon, load, side, damage }: DamageValues): Strike | undefined {
  const { burst, laser, flames } = payloadOf(weapon, load);
  return damage === null ? undefined : { place: side, damage: d10(0, damage), burst, laser, flames };
}

export const DAMAGE: Declared<typeof fields> = {
  game: 'qcarz',
  id: 'damage',
  fields,
  switches: [LOCATION_FOUR],
  implied: ({ target, side }) => (target ? filledBy(target, side) : {}),
  questions: (values) => {
    const { weapon, load, side } = values;
    const whose = fields.target.print(values.target);
    const keys = whose ? Object.values(DESCRIBED_BY).flat() : [];
    return {
      ...Object.fromEntries(keys.map((key) => [key, BY_SIDE.includes(key) ? [whose, side] : whose])),
      load: weapon,
      damage: [weapon, load],
      rolls: { ...values, rolls: null },
    };
  },
};
