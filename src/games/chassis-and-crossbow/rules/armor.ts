import { d6 } from '@/core/dice';
import { chanceOf, combine, mapOutcomes, totals, type Chance, type Odds } from '@/core/odds';
import { roundDown, sum } from '@/core/round';
import { add, adjust, explain, note, start, times, type Explained, type Step } from '@/core/steps';
import { defineSwitch, type Reading } from '@/core/switches';
import { strippingFace, type MetalHit } from '@/games/car-wars/rules/metal-armor';
import { damagePoints, fixed, rolled, type Damage } from './damage';
import { listingOf, MOLOTOV_FIRE_MODIFIER, WEAPONS, type Weapon, type WeaponId } from './weapons';

export const SKIN = { againstHandWeapons: 2, againstHeavyWeapons: 1 } as const;
/** Times the body's figures for plastic armor. */
export const ARMOR_MULTIPLIERS = { cost: 5, weight: 10 } as const;
export const HARMLESS_UP_TO = 2;

export const SKIN_AND_ARMOR = defineSwitch({
  game: 'chassis-and-crossbow',
  ruling: 'skin-and-armor',
  title: 'Skin under armor',
  readings: {
    adds: 'The car’s skin adds to the armor bought for that face.',
    higher: 'Only the higher of skin and bought armor counts.',
  },
  standard: 'adds',
});

/** Everything that can strike: each weapon, and the blows that do other than their listed damage. */
const BLOW_LIST = {
  ...WEAPONS,
  'shotgun-doubled': {
    ...WEAPONS.shotgun,
    name: 'Shotgun, doubled',
    damage: fixed(2 * WEAPONS.shotgun.damage.dice.plus),
  },
  'pike-1d': { ...WEAPONS.pike, name: 'Pike, one die', damage: rolled(1) },
  'pike-2d': { ...WEAPONS.pike, name: 'Pike, two dice', damage: rolled(2) },
  'pike-3d': { ...WEAPONS.pike, name: 'Pike, three dice', damage: rolled(3) },
};
export type BlowId = keyof typeof BLOW_LIST;
export const BLOWS: Readonly<Record<BlowId, Weapon>> = BLOW_LIST;

/** The blow that a hit delivers, given the damage that its to-hit roll was for. */
export function blowOf(weapon: WeaponId, { dice, divisor }: Damage): BlowId {
  return weapon === 'pike' && divisor === 1 ? `pike-${dice.count as 1 | 2 | 3}d` : weapon;
}

export interface Plating {
  /** Bought armor left on the face that is hit. */
  readonly points: number;
  /** A cycle and an open roof have none. */
  readonly hasSkin: boolean;
}

type SkinReading = Reading<typeof SKIN_AND_ARMOR>;

function protection({ againstVehicles }: Weapon, { points, hasSkin }: Plating, reading: SkinReading): (Step | false)[] {
  const skin = !hasSkin ? 0 : againstVehicles ? SKIN.againstHeavyWeapons : SKIN.againstHandWeapons;
  const armorStep = points > 0 && add('Metal armor', -points, 'rule:metal-armor');
  if (reading === 'adds' || !points || !skin) return [armorStep, skin > 0 && add('Skin', -skin, 'rule:car-skin')];
  return [add('Higher of armor and skin', -Math.max(points, skin), 'ruling:skin-and-armor')];
}

/** What a blow deals before any armor, for the sum that its dice show. */
export function damageDealt(weapon: Weapon, shown: number, isHalved: boolean): Explained {
  const dealt = explain([
    start(weapon.name, damagePoints(weapon.damage, shown), listingOf(weapon)),
    isHalved && times('Half against vehicles', 1 / 2, 'ruling:halving'),
  ]);
  return adjust(dealt, 'Rounded down', (damage) => roundDown(damage), 'ruling:halving');
}

export interface ArmorHit extends MetalHit {
  /** Before armor, which is what sets the hazard. */
  readonly dealt: number;
}

/** `faces` holds each damage die, since single dice wear the armor down. */
export function armorHit(weapon: Weapon, faces: readonly number[], plating: Plating, reading: SkinReading): ArmorHit {
  const { steps, value: dealt } = damageDealt(weapon, sum(faces), weapon.againstVehicles === 'half');
  const left = explain([...steps, ...protection(weapon, plating, reading)]);
  const stripping = weapon.againstVehicles ? faces.filter((face) => face >= strippingFace(!!weapon.isBurst)) : [];
  return {
    dealt,
    through: adjust(left, 'All stopped', (damage) => Math.max(0, damage), 'rule:metal-armor'),
    lost: Math.min(plating.points, stripping.length),
  };
}

/** What is left to hit something, of the damage that gets through. Nothing until the referee's die settles it. */
export function harmOf(through: number, breachDie: number | null): number | undefined {
  if (!through) return 0;
  if (breachDie === null) return undefined;
  return breachDie > HARMLESS_UP_TO ? through : 0;
}

/** What else may follow once a blow is inside. */
export const notesInside = (blow: BlowId): Step[] => [
  ...(BLOWS[blow].isBurst ? [note('If it reaches the crew, the burst hits the rest', 'rule:bursts-inside')] : []),
  ...(blow === 'molotov' ? [note(`+${MOLOTOV_FIRE_MODIFIER} for fire on engine or tank`, 'rule:molotov')] : []),
];

export interface ArmorOdds {
  readonly through: Odds;
  readonly breach: Chance;
  /** Gets through and then passes the referee's die. */
  readonly harm: Chance;
  readonly wear: Chance;
}

export function armorOdds(weapon: Weapon, plating: Plating, reading: SkinReading): ArmorOdds {
  const die = totals(d6(1));
  let rolls: Odds<readonly number[]> = new Map([[[], 1n]]);
  for (let i = 0; i < weapon.damage.dice.count; i++) rolls = combine(rolls, die, (faces, face) => [...faces, face]);
  const hits = mapOutcomes(rolls, (faces) => armorHit(weapon, faces, plating, reading));
  const through = mapOutcomes(hits, (hit) => hit.through.value);
  return {
    through,
    breach: chanceOf(through, (damage) => damage > 0),
    harm: chanceOf(
      combine(through, die, (damage, face) => harmOf(damage, face)),
      Boolean,
    ),
    wear: chanceOf(hits, ({ lost }) => lost > 0),
  };
}
