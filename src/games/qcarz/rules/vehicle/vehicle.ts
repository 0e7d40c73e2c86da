import type { ProfileId, StyleId } from '../design/parts/body-style';
import type { DroppedWeaponId } from '../combat/dropped-weapons';
import type { FirearmId, Load } from '../combat/firearms';
import type { TankId } from '../design/parts/gas-tanks';
import { SIDE_NAMES, SIDES, type Arc, type Mount, type Side } from './sides';
import type { ComputerId } from '../combat/to-hit-modifiers';
import { canAct, HUMAN_HITS } from './wounds';

/** Anything with hits of its own. */
export interface Part {
  name: string;
  hits: number;
  full: number;
}

export interface Spare extends Part {
  side: Side | 'inside';
  /** Damage taken this round, which decides whether an external spare falls off. */
  taken: number;
}

export interface Occupant extends Part {
  isPassenger: boolean;
  computer: ComputerId;
}

export interface Magazine {
  load: Load | 'claymore' | 'acfo';
  shots: number;
  /** As it joined a game, for a rematch. */
  full?: number;
}

export interface Weapon extends Part {
  id: FirearmId | DroppedWeaponId;
  mount: Mount | 'hand';
  magazines: Magazine[];
  /** Weapons with the same number fire together. */
  link: number;
}

/** A record sheet: every figure that damage can change or depends on. The first occupant drives. */
export interface Vehicle {
  name: string;
  size: 'car' | 'bike' | 'large' | 'person';
  cf: number;
  profile: ProfileId;
  /** Traffic has no body option or price, and nor has a car in an older save. */
  style?: StyleId;
  dollars?: number;
  lb: number;
  sr: number;
  topMph: number;
  ac: number;
  maxAc: number;
  /** The one pool of hits that unarmored traffic has in place of armor, engine and tank. */
  body: Part | null;
  armor: Record<Side, Part>;
  wheels: Part[];
  /** One for each wheel, or none. */
  guards: Part[];
  spares: Spare[];
  engines: Part[];
  tank: (Part & { type: TankId }) | null;
  crew: Occupant[];
  weapons: Weapon[];
  spikes: Arc[];
  traits: Trait[];
  extinguisherUses: number;
  nitrousShots: number;
  /** Blown up or crushed flat. */
  isDestroyed: boolean;
}

// prettier-ignore
export const TRAITS = ['fireproof', 'reflective', 'military', 'fireproof-wheels', 'tracked', 'xlt', 'ramplate', 'spoiler', 'antilock', 'overdrive', 'unfueled', 'traffic', 'police'] as const;
type Trait = (typeof TRAITS)[number];

export const traitsOf = (flags: Partial<Record<Trait, unknown>>): Trait[] => TRAITS.filter((trait) => flags[trait]);
export const has = (vehicle: Vehicle, trait: Trait): boolean => vehicle.traits.includes(trait);

export const part = (name: string, hits: number): Part => ({ name, hits, full: hits });
export const isIntact = ({ hits }: Part): boolean => hits > 0;

export function occupant(name: string, rest: Partial<Occupant> = {}): Occupant {
  return { ...part(name, HUMAN_HITS), isPassenger: false, computer: 'none', ...rest };
}

export function armorParts(points: Partial<Record<Side, number>>): Vehicle['armor'] {
  const entries = SIDES.map((side) => [side, part(`${SIDE_NAMES[side]} armor`, points[side] ?? 0)]);
  return Object.fromEntries(entries) as Vehicle['armor'];
}

/** Tells twins apart: "Gunner 1", "Gunner 2". */
export function numbered<Named extends { name: string }>(items: readonly Named[]): Named[] {
  return items.map((item) => {
    const twins = items.filter(({ name }) => name === item.name);
    return twins.length > 1 ? { ...item, name: `${item.name} ${twins.indexOf(item) + 1}` } : item;
  });
}

/** A car with nothing in it, to be filled in. */
export function bareVehicle(name: string): Vehicle {
  // prettier-ignore
  return {
    name, size: 'car', cf: 0, profile: 'standard', lb: 0, sr: 0, topMph: 0, ac: 0, maxAc: 0,
    body: null, armor: armorParts({}), wheels: [], guards: [], spares: [], engines: [], tank: null,
    crew: [], weapons: [], spikes: [], traits: [], extinguisherUses: 0, nitrousShots: 0, isDestroyed: false,
  };
}

export const OPPOSITE: Readonly<Record<Side, Side>> = {
  front: 'back',
  back: 'front',
  left: 'right',
  right: 'left',
  top: 'under',
  under: 'top',
};

export const isUnarmored = ({ body, size }: Vehicle): boolean => body !== null || size === 'person';

/** Hand weapons have no hits, so damage never finds them. */
export const mountedWeapons = ({ weapons }: Vehicle): Weapon[] => weapons.filter(({ mount }) => mount !== 'hand');

export function weaponsFacing(vehicle: Vehicle, side: Side): Weapon[] {
  return vehicle.weapons.filter(({ mount }) => mount === (side === 'top' ? 'turret' : side));
}

export function insideParts(vehicle: Vehicle): Part[] {
  const { crew, engines, tank, spares } = vehicle;
  const stowed = spares.filter(({ side }) => side === 'inside');
  return [...crew, ...engines, ...(tank ? [tank] : []), ...mountedWeapons(vehicle), ...stowed];
}

export function allParts(vehicle: Vehicle): Part[] {
  const { body, armor, wheels, guards, spares } = vehicle;
  const outside = [...Object.values(armor), ...wheels, ...guards, ...spares.filter(({ side }) => side !== 'inside')];
  return [...(body ? [body] : []), ...outside, ...insideParts(vehicle)];
}

/** A tread counts as two wheels. */
export function wheelsLost(vehicle: Vehicle): number {
  return vehicle.wheels.filter((wheel) => !isIntact(wheel)).length * (has(vehicle, 'tracked') ? 2 : 1);
}

export const hasDriver = ({ crew }: Vehicle): boolean => canAct(crew[0]?.hits ?? 0);

export function hasPower({ body, engines, tank }: Vehicle): boolean {
  if (body) return isIntact(body);
  return (!engines.length || engines.some(isIntact)) && (!tank || isIntact(tank));
}

/** It is lost with the back armor. A car built with none there keeps it. */
export function hasSpoiler(vehicle: Vehicle): boolean {
  const { back } = vehicle.armor;
  return has(vehicle, 'spoiler') && (isIntact(back) || back.full === 0);
}
