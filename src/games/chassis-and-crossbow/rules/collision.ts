import { highestTotal, type Dice } from '@/core/dice';
import { adjust, type Explained } from '@/core/steps';
import {
  aftermath,
  aftermathOfObject,
  collisionSpeed,
  damageModifier,
  PEDESTRIAN_MODIFIER,
  ramDamage,
  ramDice,
  type Aftermath,
  type Collision,
  type CollisionType,
} from '@/games/car-wars/rules/collisions';
import type { Face } from './design';

/** A strikes B. */
export interface Crash {
  readonly type: CollisionType;
  readonly isOpposed: boolean;
  /** B's, where it is struck from the side. */
  readonly side: 'left' | 'right';
  readonly aMph: number;
  readonly aLb: number;
  readonly struck: 'vehicle' | 'pedestrian' | 'object';
  readonly bMph: number;
  readonly bLb: number;
  readonly objectDamagePoints: number;
}

export type Who = 'a' | 'b';

export interface CrashResult {
  /** Why the two could not have met like this. */
  readonly refusal?: string;
  readonly speed: Explained;
  readonly dice: Dice;
  /** The least and the most that the dice can show. */
  readonly span: readonly [number, number];
  /** Before armor, for what the dice show. */
  readonly damage: (faces: number) => Readonly<Record<Who, Explained>>;
  /** Only against an object do the dice matter. Nothing for a vehicle of over 12,000 lb. */
  readonly after: (faces: number) => Aftermath | undefined;
}

function refusalOf({ type, a, b }: Collision): string | undefined {
  if (type === 'rear' && a.mph <= b.mph) return 'A cannot rear-end B unless it is going faster.';
  if (type === 't-bone' && !a.mph) return 'A cannot T-bone anything while it stands still.';
  return a.mph || b.mph ? undefined : 'Neither is moving, so they cannot collide.';
}

export function resolveCrash(crash: Crash): CrashResult {
  const { type, isOpposed, aMph, aLb, struck, bMph, bLb, objectDamagePoints } = crash;
  const isObject = struck === 'object';
  const a = { mph: aMph, modifier: damageModifier(aLb) };
  const b = { mph: isObject ? 0 : bMph, modifier: struck === 'pedestrian' ? PEDESTRIAN_MODIFIER : damageModifier(bLb) };
  const collision = { type, isOpposed, a, b };
  const speed = collisionSpeed(collision);
  const dice = ramDice(speed.value);
  const damage: CrashResult['damage'] = (faces) => {
    const toB = ramDamage(dice, faces, a.modifier, { whose: 'A’s', cite: 'rule:car-wars/collisions' });
    const returned = adjust(
      toB,
      'No more than the object’s DP',
      (dealt) => Math.min(dealt, objectDamagePoints),
      'rule:car-wars/collisions',
    );
    return {
      a: isObject ? returned : ramDamage(dice, faces, b.modifier, { whose: 'B’s', cite: 'rule:car-wars/collisions' }),
      b: toB,
    };
  };
  return {
    refusal: refusalOf(collision),
    speed,
    dice,
    span: [dice.count, highestTotal({ ...dice, plus: 0 })],
    damage,
    after: (faces) =>
      isObject ? aftermathOfObject(collision, damage(faces).b.value >= objectDamagePoints) : aftermath(collision),
  };
}

/** What the ram dice show, once that is settled: a total that they can make, or 0 with none to roll. */
export function shownBy({ dice, span: [least, most] }: CrashResult, roll: number | null): number | undefined {
  if (!dice.count) return 0;
  return roll !== null && roll >= least && roll <= most ? roll : undefined;
}

/** The face that each party meets with. */
export function struckFaces({ type, isOpposed, side }: Crash): Record<Who, Face> {
  if (type !== 'sideswipe')
    return { a: 'front', b: ({ rear: 'back', 'head-on': 'front', 't-bone': side } as const)[type] };
  const across = side === 'left' ? 'right' : 'left';
  return { a: isOpposed ? side : across, b: side };
}
