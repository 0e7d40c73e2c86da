const TON_LB = 2000;

/** A figure that the book gives as one number or as a span. */
export type Span = number | readonly [low: number, high: number];

export interface TrafficWeapon {
  /** The id of an aimed, dropped or hand weapon, or of `TANK_GUN`. */
  readonly id: 'ac' | 'mg50' | 'ss' | 'tank-gun' | 'shotgun' | 'pistol';
  readonly mount: 'turret' | 'front' | 'back' | 'hand';
  /** As printed for this vehicle, which is not always the weapon's own figure. */
  readonly hits?: number;
  readonly shots?: number;
}

interface TrafficArmor {
  readonly kind: 'fireproof' | 'military';
  readonly points: Readonly<Record<'front' | 'left' | 'right' | 'back' | 'top' | 'under', number>>;
  readonly engineHits: number;
  readonly tankHits: number;
}

interface TrafficVehicle {
  readonly id: string;
  readonly name: string;
  /** Its line among the to-hit size modifiers. The book gives traffic no size in cubic feet. */
  readonly size: 'bike' | 'car' | 'large';
  readonly hp?: number;
  readonly sr: number;
  readonly topSpeedMph: number;
  readonly acceleration: number;
  readonly maxAcceleration: number;
  readonly mpg?: number;
  /** An unarmored vehicle has this one pool, and no `armor`. */
  readonly hits?: number;
  readonly armor?: TrafficArmor;
  /** Each of two treads, on a tracked vehicle. */
  readonly treadHits?: number;
  readonly gunners?: number;
  readonly weapons?: readonly TrafficWeapon[];
  readonly hasTargetingComputer?: boolean;
  readonly cargoCf?: Span;
  readonly maxLoadLb: Span;
  readonly cost: number;
  readonly weightLb: number;
}

export const TRAFFIC_TIRE_HITS = 2;
/** A hit on an unarmored vehicle strikes an occupant on this or less. */
export const OCCUPANT_HIT_ON = 3;

const SPORT_UTE = {
  size: 'car',
  hp: 180,
  sr: 6,
  topSpeedMph: 110,
  acceleration: 6,
  maxAcceleration: 10,
  mpg: 18,
} as const;
const TRACKED = { size: 'large', sr: 2, topSpeedMph: 50, acceleration: 3, maxAcceleration: 20 } as const;

// prettier-ignore
const VEHICLES = [
  { id: 'bicycle', name: 'Bicycle', size: 'bike', sr: 6, topSpeedMph: 40, acceleration: 4, maxAcceleration: 10,
    hits: 2, cargoCf: 1, maxLoadLb: 30, cost: 500, weightLb: 40 },
  { id: 'motorcycle', name: 'Motorcycle', size: 'bike', hp: 60, sr: 5, topSpeedMph: 150, acceleration: 8, maxAcceleration: 16, mpg: 50,
    hits: 10, cargoCf: 1, maxLoadLb: 50, cost: 5000, weightLb: 300 },
  { id: 'compact-car', name: 'Compact car', size: 'car', hp: 100, sr: 5, topSpeedMph: 100, acceleration: 6, maxAcceleration: 10, mpg: 30,
    hits: 20, cargoCf: 15, maxLoadLb: 225, cost: 15_000, weightLb: 2350 },
  { id: 'small-car', name: 'Small car', size: 'car', hp: 130, sr: 5.25, topSpeedMph: 120, acceleration: 6, maxAcceleration: 10, mpg: 27,
    hits: 28, cargoCf: 20, maxLoadLb: 300, cost: 20_000, weightLb: 2800 },
  { id: 'mid-sized-car', name: 'Mid-sized car', size: 'car', hp: 180, sr: 5.5, topSpeedMph: 130, acceleration: 6, maxAcceleration: 11, mpg: 22,
    hits: 35, cargoCf: 20, maxLoadLb: 300, cost: 26_000, weightLb: 3300 },
  { id: 'sport-ute', name: 'Sport-ute', ...SPORT_UTE,
    hits: 38, cargoCf: [20, 70], maxLoadLb: [500, 1000], cost: 30_000, weightLb: 3500 },
  { id: 'pickup-truck', name: 'Pickup truck', ...SPORT_UTE,
    hits: 34, cargoCf: 160, maxLoadLb: [1000, 3000], cost: 20_000, weightLb: 3300 },
  { id: 'police-cruiser', name: 'Police cruiser', size: 'car', hp: 250, sr: 4.75, topSpeedMph: 155, acceleration: 9, maxAcceleration: 20, mpg: 19,
    hits: 40, gunners: 1, weapons: [{ id: 'shotgun', mount: 'hand' }, { id: 'pistol', mount: 'hand' }, { id: 'pistol', mount: 'hand' }],
    cargoCf: 20, maxLoadLb: 300, cost: 35_000, weightLb: 3600 },
  { id: 'armored-truck', name: 'Armored truck', size: 'large', hp: 200, sr: 6, topSpeedMph: 80, acceleration: 4, maxAcceleration: 8, mpg: 16,
    armor: { kind: 'fireproof', points: { front: 30, left: 30, right: 30, back: 30, top: 30, under: 20 }, engineHits: 20, tankHits: 4 },
    gunners: 1, cargoCf: 200, maxLoadLb: 2000, cost: 70_000, weightLb: 8500 },
  { id: 'tractor-trailer', name: 'Tractor trailer', size: 'large', hp: 1000, sr: 5.75, topSpeedMph: 125, acceleration: 3, maxAcceleration: 6, mpg: 12,
    hits: 100, cargoCf: 5000, maxLoadLb: 30 * TON_LB, cost: 300_000, weightLb: 10 * TON_LB },
  { id: 'armored-personnel-carrier', name: 'Armored personnel carrier', ...TRACKED, hp: 500, mpg: 3,
    armor: { kind: 'military', points: { front: 100, left: 80, right: 80, back: 70, top: 40, under: 50 }, engineHits: 35, tankHits: 8 },
    treadHits: 40, gunners: 1,
    weapons: [{ id: 'ac', mount: 'turret', hits: 8, shots: 20 }, { id: 'mg50', mount: 'turret', hits: 4, shots: 50 }, { id: 'ss', mount: 'back', hits: 3, shots: 5 }],
    maxLoadLb: 2000, cost: 250_000, weightLb: 10 * TON_LB },
  { id: 'main-battle-tank', name: 'Main battle tank', ...TRACKED, hp: 2000, mpg: 1,
    armor: { kind: 'military', points: { front: 500, left: 350, right: 350, back: 300, top: 140, under: 170 }, engineHits: 70, tankHits: 20 },
    treadHits: 80, gunners: 2, hasTargetingComputer: true,
    weapons: [{ id: 'tank-gun', mount: 'turret', hits: 15, shots: 50 }, { id: 'mg50', mount: 'turret', hits: 4, shots: 50 },
      { id: 'ss', mount: 'front', hits: 3, shots: 5 }, { id: 'ss', mount: 'back', hits: 3, shots: 5 }],
    cargoCf: 10, maxLoadLb: 4000, cost: 5_000_000, weightLb: 40 * TON_LB },
] as const satisfies readonly TrafficVehicle[];

export type TrafficVehicleId = (typeof VEHICLES)[number]['id'];

/** As printed: these do not follow the design formulas. Each id is also its rule's. */
export const TRAFFIC_VEHICLES: readonly (TrafficVehicle & { readonly id: TrafficVehicleId })[] = VEHICLES;

export function trafficVehicle(id: TrafficVehicleId): TrafficVehicle {
  const vehicle = TRAFFIC_VEHICLES.find((candidate) => candidate.id === id);
  if (!vehicle) throw new RangeError(`No traffic vehicle is called "${id}"`);
  return vehicle;
}
