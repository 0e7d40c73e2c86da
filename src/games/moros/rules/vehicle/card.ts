import type { Armour, Side } from './cars';
import { fittedCar, hasTargeting, suppliesOf, type Design, type Mounted } from './design';
import { STALLS_BELOW_KMH } from '../combat/engine-damage';
import { KMH_PER_TIRE_DAMAGE, type Layout } from '../combat/locations';
import { memberOf, seated, type CrewMember } from './crew';
import type { UpgradeId } from './upgrades';
import { WEAPONS, type WeaponId } from './weapons';

export interface CardWeapon {
  readonly weapon: WeaponId;
  readonly side: Side;
  readonly ammo: number | null;
  readonly hits: number;
  /** In this second. */
  readonly hasFired: boolean;
}

export interface Repair {
  readonly job: 'start' | 'weapon' | 'top-speed' | 'handling';
  /** The weapon's place in the card's list; 0 for any other job. */
  readonly place: number;
  /** The engineer's place in the crew. */
  readonly by: number;
}

/** A vehicle in play. It copies its figures, so that a later change to the design or the rules leaves it alone. */
export interface Card {
  readonly name: string;
  readonly bike: boolean;
  readonly kmh: number;
  readonly slopeBonus: number;
  /** These four are before damage, which `figuresOf` takes off. */
  readonly acceleration: number;
  readonly cruiseKmh: number;
  readonly curveHandling: number;
  readonly impactHandling: number;
  readonly armour: Armour;
  readonly gyro: boolean;
  readonly targeting: boolean;
  /** Left from the last Driving roll. */
  readonly carried: number;
  /** From hits since the last Driving roll. */
  readonly impact: number;
  /** The last steering hazard before handling, which the gunner suffers. */
  readonly steering: number;
  /** The road under it, as last entered. */
  readonly wet: boolean;
  /** In this second. */
  readonly hasDriven: boolean;
  readonly tireDamage: number;
  readonly topSpeedLostKmh: number;
  readonly accelerationLost: number;
  readonly unreliable: boolean;
  readonly dead: boolean;
  readonly burning: boolean;
  readonly exploded: boolean;
  readonly repair: (Repair & { readonly secondsLeft: number }) | null;
  /** Seconds left of a smoke screen, a flame, and the run of a restarted engine. */
  readonly timers: Readonly<Record<'smoke' | 'flame' | 'restart', number>>;
  readonly weapons: readonly CardWeapon[];
  readonly supplies: readonly { readonly id: UpgradeId; readonly uses: number }[];
  readonly crew: readonly CrewMember[];
  /** As it joined the game, for a rematch. Older saves have none. */
  readonly asBuilt?: Pick<Card, 'armour' | 'supplies'>;
}

export const loaded = ({ weapon, side }: Mounted): CardWeapon => ({
  weapon,
  side,
  ammo: WEAPONS[weapon].ammo,
  hits: 0,
  hasFired: false,
});

/** How every car starts. */
export const UNTOUCHED = {
  kmh: 0,
  carried: 0,
  impact: 0,
  steering: 0,
  wet: false,
  hasDriven: false,
  tireDamage: 0,
  topSpeedLostKmh: 0,
  accelerationLost: 0,
  unreliable: false,
  dead: false,
  burning: false,
  exploded: false,
  repair: null,
  timers: { smoke: 0, flame: 0, restart: 0 },
} as const;

export function cardOf(name: string, design: Design): Card {
  const { bike, acceleration, cruiseKmh, slopeBonus, curveHandling, impactHandling, armour } = fittedCar(design);
  return {
    name,
    bike,
    ...UNTOUCHED,
    acceleration,
    cruiseKmh,
    slopeBonus,
    curveHandling,
    impactHandling,
    armour,
    gyro: design.upgrades.includes('gyro-stabilisers'),
    targeting: hasTargeting(design),
    weapons: design.weapons.map(loaded),
    supplies: suppliesOf(design),
    crew: [
      ...seated('driver', design.driver),
      ...seated('gunner', design.gunner),
      ...design.passengers.flatMap((person) => seated('passenger', person)),
    ],
  };
}

/** The figures that damage lowers, as they stand. */
export const figuresOf = (
  card: Card,
): Pick<Card, 'acceleration' | 'cruiseKmh' | 'curveHandling' | 'impactHandling'> => ({
  acceleration: Math.max(0, card.acceleration - card.accelerationLost),
  cruiseKmh: Math.max(0, card.cruiseKmh - card.topSpeedLostKmh - card.tireDamage * KMH_PER_TIRE_DAMAGE),
  curveHandling: card.curveHandling - card.tireDamage,
  impactHandling: card.impactHandling - card.tireDamage,
});

export const isEngineDead = ({ dead, exploded }: Card): boolean => dead || exploded;

export const isStalled = ({ unreliable, kmh, timers }: Card): boolean =>
  unreliable && kmh < STALLS_BELOW_KMH && timers.restart === 0;

export const isCoasting = (card: Card): boolean => isEngineDead(card) || isStalled(card);

export const usesOf = ({ supplies }: Card, upgrade: UpgradeId): number =>
  supplies.find(({ id }) => id === upgrade)?.uses ?? 0;

export function layoutOf(card: Card): Layout {
  if (card.bike) return 'bike';
  return memberOf(card.crew, 'gunner') ? 'car' : 'solo';
}
