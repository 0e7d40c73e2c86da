import { bandOf } from '@/core/bands';
import { counted } from '@/core/format';
import { add, adjust, explain, note, start, type Explained } from '@/core/steps';
import { armourAfter, damageInside, stopsAtZero } from './armour';
import { ENGINE_RESULTS, type EngineResult } from './engine-damage';
import {
  allLocations,
  KMH_PER_TIRE_DAMAGE,
  LOCATION_NAMES,
  locationOf,
  isBrokenUp,
  type Layout,
  type Location,
} from './locations';
import { WET_HAZARD } from '../driving/terrain';

export const ATTACK_NAMES = {
  shot: 'Shot',
  rocket: 'Rocket or explosion',
  collision: 'Collision',
  blades: 'Razor blades',
  tires: 'Straight at the tires',
  engine: 'Straight at the engine',
  inside: 'Own fire or explosion',
} as const;
export type Attack = keyof typeof ATTACK_NAMES;

/** Whether the armor, if there is any, rolls its defense against it. */
export const isFired = (attack: Attack): boolean => attack === 'shot' || attack === 'rocket';

/** The locations that roll a defense of their own. */
type Part = Extract<Location, 'engine' | 'tires' | 'weapons'>;
const isPart = (location: Location): location is Part => ['engine', 'tires', 'weapons'].includes(location);

/** The two tables that are rolled on, and each part's successes in defense. */
export type HitDie = 'location' | 'engine' | `${Part}-defence`;

export const HIT_DIE_ORDERS: Readonly<Record<HitDie, string>> = {
  location: 'Roll the location die',
  engine: 'Roll on the engine table',
  'engine-defence': 'Roll the engine’s defense',
  'tires-defence': 'Roll the tires’ defense',
  'weapons-defence': 'Roll the weapon’s defense',
};

export interface Hit {
  readonly attack: Attack;
  /** After the armor's defense roll, where it has one. */
  readonly damage: number;
  readonly rolled: Readonly<Partial<Record<HitDie, number | null>>>;
  readonly wet: boolean;
}

/** The locations that may have nothing in them to hit. */
export const VACANCIES = ['driver', 'engine', 'weapons'] as const;

export interface Struck {
  /** On the side that is hit. */
  readonly armour: number;
  readonly layout: Layout;
  readonly impactHandling: number;
  readonly vacant: readonly Location[];
}

export interface Harm {
  readonly location: Location;
  /** Null while its defense roll is awaited. */
  readonly damage: number | null;
  readonly isVacant: boolean;
}

export interface Outcome {
  readonly attack: Attack;
  readonly armourLeft: Explained;
  readonly inside: Explained;
  readonly hazard: Explained;
  readonly harms: readonly Harm[];
  /** Damage at the Armor location that passes on to the other sides. */
  readonly spill: number;
  readonly engine: EngineResult | null;
  /** The dice that the hit has called for so far, in order. */
  readonly dice: readonly HitDie[];
  /** The first of them that is still to be rolled. With none, the hit is settled. */
  readonly awaited?: HitDie;
}

export const damageAt = (harms: readonly Harm[], location: Location): number =>
  harms.find((harm) => harm.location === location)?.damage ?? 0;

/** The locations that an attack reaches without meeting armor, if it does. */
function reachedDirectly(attack: Attack, { armour, layout }: Struck): Location[] | null {
  if (attack === 'blades') return armour === 0 ? ['tires'] : null;
  if (attack === 'inside') return allLocations(layout);
  return attack === 'tires' || attack === 'engine' ? [attack] : null;
}

function throughArmour(hit: Hit, struck: Struck): Pick<Outcome, 'armourLeft' | 'inside'> {
  const { armour } = struck;
  const before = start('Armor', armour, 'rule:taking-damage');
  if (reachedDirectly(hit.attack, struck))
    return {
      armourLeft: explain([before, note('The attack passes it by', 'rule:damage-locations')]),
      inside: explain([start('Damage', hit.damage, 'rule:damage-locations')]),
    };
  if (hit.attack === 'blades')
    return {
      armourLeft: stopsAtZero(explain([before, add('Razor blades', -hit.damage, 'rule:weapons')])),
      inside: explain([start('Blades cut only the armor', 0, 'rule:weapons')]),
    };
  return { armourLeft: armourAfter(armour, hit.damage), inside: damageInside(armour, hit.damage) };
}

function locationsHit({ attack, rolled }: Hit, struck: Struck): Location[] {
  if (attack !== 'shot') return reachedDirectly(attack, struck) ?? allLocations(struck.layout);
  return rolled.location ? [locationOf(struck.layout, rolled.location)] : [];
}

export function impactHazard(damage: number, impactHandling: number, wet: boolean): Explained {
  const hazard = explain([
    start('Damage', damage, 'ruling:hazard-of-a-hit'),
    damage > 0 && wet && add('Wet road', WET_HAZARD, 'rule:wet-road'),
    damage > 0 && add('Handling on impact', -impactHandling, 'rule:hazard-from-damage'),
  ]);
  return adjust(hazard, 'Never below 0', (value) => Math.max(0, value), 'ruling:hazard-of-a-hit');
}

export function resolveHit(hit: Hit, struck: Struck): Outcome {
  const { attack, rolled } = hit;
  const { armourLeft, inside } = throughArmour(hit, struck);
  const dice: HitDie[] = attack === 'shot' && inside.value > 0 ? ['location'] : [];
  const harms = (inside.value > 0 ? locationsHit(hit, struck) : []).map((location): Harm => {
    const isVacant = struck.vacant.includes(location);
    if (isVacant || !isPart(location)) return { location, isVacant, damage: isVacant ? 0 : inside.value };
    dice.push(`${location}-defence`);
    const successes = rolled[`${location}-defence`] ?? null;
    return { location, isVacant, damage: successes === null ? null : Math.max(0, inside.value - successes) };
  });
  if (damageAt(harms, 'engine') > 0) dice.push('engine');
  const stripped = Math.min(armourLeft.value, damageAt(harms, 'armour'));
  const jolt = reachedDirectly(attack, struck) ? damageAt(harms, 'tires') : hit.damage;
  return {
    attack,
    armourLeft: explain([
      ...armourLeft.steps,
      stripped > 0 && add('Armor location', -stripped, 'rule:damage-locations'),
    ]),
    inside,
    hazard: impactHazard(jolt, struck.impactHandling, hit.wet),
    harms,
    spill: damageAt(harms, 'armour') - stripped,
    engine: dice.includes('engine') && rolled.engine ? bandOf(ENGINE_RESULTS, rolled.engine) : null,
    dice,
    awaited: dice.find((die) => typeof rolled[die] !== 'number'),
  };
}

export const weaponFate = (hits: number): string => (isBrokenUp(hits) ? 'breaks up' : 'malfunctions');

function harmText({ location, damage, isVacant }: Harm, { attack, spill, engine }: Outcome): string {
  if (isVacant) return 'none there to hit';
  if (damage === null) return 'roll its defense';
  if (damage === 0) return 'its defense holds';
  if (location === 'engine') return engine ? `${engine.name}. ${engine.effect}` : 'roll on the engine table';
  if (location === 'tires')
    return `both handling figures −${damage}, cruising speed −${damage * KMH_PER_TIRE_DAMAGE} km/h`;
  if (location === 'weapons')
    return `${counted(damage, 'hit')} on ${attack === 'collision' ? 'any weapon on that side' : 'one weapon'}, which ${weaponFate(damage)}`;
  if (location === 'armour')
    return `${damage} more comes off${spill ? `, ${spill} of it from the opposite side and then the rest` : ''}`;
  return `${damage} damage, before their own defense and armor`;
}

export const harmLine = (harm: Harm, outcome: Outcome): string =>
  `${LOCATION_NAMES[harm.location]}: ${harmText(harm, outcome)}.`;

export const armourLine = ({ armourLeft, hazard }: Outcome): string =>
  `armor left ${armourLeft.value}, hazard ${hazard.value}.`;
