import type { Cite } from '@/core/cite';
import { counted } from '@/core/format';
import { HIGHEST_RATING } from './v-harm';

/** All that the examples show of the lost size table. */
export const KNOWN_SIZES = [
  { size: 'Compact', slots: 2, example: 'Renault Le Car', mods: ['Speedboat transformation', 'Remote control'] },
  { size: 'SUV', slots: 3, example: 'Mercedes ML550', mods: ['+2 armor', 'Smoke screen', 'Flamethrower'] },
] as const;

export const NAMED_MODS = [
  'NOS boost',
  'Modified suspension',
  'Grappling hooks',
  'Car flipper',
  'Oil slick',
  ...KNOWN_SIZES.flatMap(({ mods }) => mods),
];

export const RESOURCES_A_MOD = 1;
export const TAGS_OF_A_KIND = { fewest: 1, most: 2 };
export const VEHICLES_A_CHARACTER = 2;

export interface Vehicle {
  readonly id: number;
  readonly name: string;
  readonly owner: string;
  /** The name of the track that it last rolled for in this race, if any. */
  readonly track: string;
  readonly size: string;
  /** The table's own figure, for a size that the chapter does not give. */
  readonly slots: number | null;
  readonly look: string;
  /** Tags and mods are lists as typed. */
  readonly strengths: string;
  readonly weaknesses: string;
  readonly mods: string;
  readonly armor: number;
  readonly vArmor: number;
  readonly heat: number;
  readonly vHarm: number;
  /** What its latest hit did to each occupant. */
  readonly occupantHarm: number;
}

export const BARE_VEHICLE: Omit<Vehicle, 'id' | 'name'> = {
  owner: '',
  track: '',
  size: '',
  slots: null,
  look: '',
  strengths: '',
  weaknesses: '',
  mods: '',
  armor: 0,
  vArmor: 0,
  heat: 0,
  vHarm: 0,
  occupantHarm: 0,
};

export function listed(typed: string): string[] {
  return typed
    .split(/[,;\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

export const isSame = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

export function modSlots({ size, slots }: Vehicle): number | undefined {
  return slots ?? KNOWN_SIZES.find((known) => isSame(known.size, size))?.slots;
}

const ARMOR_NAMES = { armor: '(?<!v-?)armou?r', vArmor: 'v-?armou?r' };
type ArmorKind = keyof typeof ARMOR_NAMES;

const namesArmor = (mods: string, kind: ArmorKind): boolean => new RegExp(ARMOR_NAMES[kind], 'i').test(mods);

/** Armor is a mod, and fills a slot whether or not the list names it. */
export const modCount = ({ mods, armor }: Vehicle): number =>
  listed(mods).length + Number(armor > 0 && !namesArmor(mods, 'armor'));

/** The rating in a list of mods such as "+2 armor, smoke screen" or "armour 2". */
export function armorAmong(mods: string, kind: ArmorKind): number | undefined {
  const pattern = new RegExp(String.raw`^(?:\+? ?(\d+) ${ARMOR_NAMES[kind]}|${ARMOR_NAMES[kind]} \+? ?(\d+))$`, 'i');
  const ratings = listed(mods).map((mod) => pattern.exec(mod));
  const [, before, after] = ratings.find(Boolean) ?? [];
  const rating = Number(before ?? after);
  return rating <= HIGHEST_RATING ? rating : undefined;
}

/** A rating comes and goes with its mod. One set by hand stands while that mod is left alone. */
function ratingWith(before: Vehicle, mods: string, kind: ArmorKind): number {
  if (namesArmor(before.mods, kind) && !namesArmor(mods, kind)) return 0;
  const rating = armorAmong(mods, kind);
  return rating === undefined || rating === armorAmong(before.mods, kind) ? before[kind] : rating;
}

/** What followed from the old mods, size or owner goes with them. */
export function editedVehicle(before: Vehicle, edit: Partial<Vehicle>): Vehicle {
  const after = { ...before, ...edit };
  const hasKnownSize = modSlots({ ...after, slots: null }) !== undefined;
  return {
    ...after,
    armor: ratingWith(before, after.mods, 'armor'),
    vArmor: ratingWith(before, after.mods, 'vArmor'),
    slots: hasKnownSize && !isSame(before.size, after.size) ? null : after.slots,
    track: isSame(before.owner, after.owner) ? after.track : '',
    ...edit,
  };
}

export interface Reminder {
  readonly text: string;
  readonly cite: Cite;
}

function tagReminder(typed: string, kind: string): Reminder | false {
  const { fewest, most } = TAGS_OF_A_KIND;
  const count = listed(typed).length;
  const text = `${counted(count, `${kind} tag`)}; a new vehicle takes ${fewest} or ${most}`;
  return (count < fewest || count > most) && { text, cite: 'rule:creating-a-vehicle' };
}

/** Where a vehicle departs from the creation steps. `fleet` is every vehicle in play, this one included. */
export function reminders(vehicle: Vehicle, fleet: readonly Vehicle[]): Reminder[] {
  const [mods, slots] = [modCount(vehicle), modSlots(vehicle) ?? Infinity];
  const owned = vehicle.owner.trim() ? fleet.filter(({ owner }) => isSame(owner, vehicle.owner)).length : 0;
  const found: (Reminder | false)[] = [
    tagReminder(vehicle.strengths, 'Strength'),
    tagReminder(vehicle.weaknesses, 'Weakness'),
    mods === 0 && { text: 'No mod yet', cite: 'ruling:no-mods' },
    mods > slots && { text: `${counted(mods, 'mod')}, with room for ${slots}`, cite: 'rule:mods' },
    owned > VEHICLES_A_CHARACTER && {
      text: `${vehicle.owner.trim()} has ${owned} vehicles; the limit is ${VEHICLES_A_CHARACTER}`,
      cite: 'rule:acquiring-vehicles',
    },
  ];
  return found.filter((reminder) => reminder !== false);
}
