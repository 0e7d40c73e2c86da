import { DROPPED_WEAPONS } from '../combat/dropped-weapons';
import { FIREARMS, isFirearm } from '../combat/firearms';
import { TANK_IDS, TANKS } from '../design/parts/gas-tanks';
import { HAND_WEAPONS } from '../combat/hand-weapons';
import { ADULT, MPH_PER_YARD, ON_FOOT } from './people';
import {
  TRAFFIC_TIRE_HITS,
  TRAFFIC_VEHICLES,
  trafficVehicle,
  type TrafficVehicleId,
  type TrafficWeapon,
} from '../traffic/traffic-vehicles';
import {
  armorParts,
  bareVehicle,
  numbered,
  occupant,
  part,
  traitsOf,
  type Part,
  type Vehicle,
  type Weapon,
} from './vehicle';

export type TrafficId = TrafficVehicleId | 'pedestrian';
export const TRAFFIC_IDS: readonly TrafficId[] = [...TRAFFIC_VEHICLES.map(({ id }) => id), 'pedestrian'];

/** Traffic has no listed size. This is the middle of the book's span for a typical sedan. */
const SEDAN_CF = 160;

export function issuedWeapon(listed: Omit<TrafficWeapon, 'id'> & Pick<Weapon, 'id'>, link: number): Weapon {
  const { id, mount, hits = 1, shots = HAND_WEAPONS.find((weapon) => weapon.id === id)?.shots ?? 0 } = listed;
  const { code } = isFirearm(id) ? FIREARMS[id] : DROPPED_WEAPONS[id];
  const name = mount === 'hand' ? code : `${code} ${mount}`;
  return { ...part(name, hits), id, mount, magazines: [{ load: 'regular', shots }], link };
}

function wheelsOf(isBike: boolean, treadHits: number | undefined): Part[] {
  if (treadHits) return ['Left', 'Right'].map((side) => part(`${side} tread`, treadHits));
  const corners = isBike ? ['Front', 'Back'] : ['Front left', 'Front right', 'Back left', 'Back right'];
  return corners.map((corner) => part(`${corner} wheel`, TRAFFIC_TIRE_HITS));
}

function pedestrian(): Vehicle {
  const topMph = ON_FOOT.limitYards * MPH_PER_YARD;
  const person = { size: 'person', lb: ADULT.weightLb, topMph, ac: topMph, maxAc: topMph } as const;
  return { ...bareVehicle('Pedestrian'), ...person, crew: [occupant('Pedestrian')], traits: ['unfueled', 'traffic'] };
}

/** An undamaged record sheet for a piece of traffic. */
export function vehicleFromTraffic(id: TrafficId): Vehicle {
  if (id === 'pedestrian') return pedestrian();
  const listed = trafficVehicle(id);
  const { armor, hits, treadHits, gunners = 0, weapons = [] } = listed;
  // No two kinds of tank have the same hits.
  const type = TANK_IDS.find((tank) => TANKS[tank].hits === armor?.tankHits);
  const gunner = (_: unknown, i: number): Vehicle['crew'][number] =>
    occupant('Gunner', { computer: listed.hasTargetingComputer && i === 0 ? 'standard' : 'none' });
  return {
    ...bareVehicle(listed.name),
    size: listed.size,
    cf: SEDAN_CF,
    lb: listed.weightLb,
    sr: listed.sr,
    topMph: listed.topSpeedMph,
    ac: listed.acceleration,
    maxAc: listed.maxAcceleration,
    body: hits ? part('Body', hits) : null,
    armor: armorParts(armor?.points ?? {}),
    wheels: wheelsOf(listed.size === 'bike', treadHits),
    engines: armor ? [part('Engine', armor.engineHits)] : [],
    tank: type ? { ...part('Gas tank', TANKS[type].hits), type } : null,
    crew: numbered([
      occupant('Driver'),
      ...Array.from({ length: gunners }, gunner),
      ...(id === 'main-battle-tank' ? [occupant('Commander', { isPassenger: true })] : []),
    ]),
    weapons: numbered(weapons.map(issuedWeapon)),
    traits: traitsOf({
      traffic: true,
      unfueled: !listed.hp,
      police: id === 'police-cruiser',
      fireproof: armor?.kind === 'fireproof',
      military: armor?.kind === 'military',
      tracked: treadHits,
    }),
  };
}
