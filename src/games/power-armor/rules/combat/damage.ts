import { roundDown } from '@/core/round';
import { adjust, explain, note, start, times, type Explained } from '@/core/steps';
import { healthAt } from '@/games/car-wars/rules/wounds';
import { EXPOSED_MOUNT_IDS, MOUNTS, type MountId } from '../design/mounts';

export const ATTACKS = {
  vehicular: 'Vehicular',
  hand: 'Hand weapon',
  flechette: 'Flechettes',
  burst: 'Burst splash',
  punch: 'Suit’s punch',
  collision: 'Collision',
} as const;
export type Attack = keyof typeof ATTACKS;

const HALVED: readonly Attack[] = ['hand', 'flechette', 'burst'];
const REPAIR_PRICE_FACTOR = 2;

export function damageTaken(attack: Attack, rolled: number): Explained {
  const worked = explain([
    start('Damage', rolled, 'rule:armor'),
    HALVED.includes(attack)
      ? times(ATTACKS[attack], 0.5, 'rule:armor')
      : note(`${ATTACKS[attack]}: in full`, attack === 'vehicular' ? 'rule:armor' : 'ruling:halved-attacks'),
  ]);
  return adjust(worked, 'Rounded down', roundDown, 'rule:armor');
}

export type Part = 'armor' | 'operator' | 'plant' | MountId;
/** Points of armor, or DP, left in each part. A mount with no weapon has none. */
export type Condition = Readonly<Partial<Record<Part, number>>>;

export function partName(part: Part): string {
  if (part === 'armor') return 'Armor';
  if (part === 'operator') return 'Operator';
  return part === 'plant' ? 'Plant' : `${MOUNTS[part].name} weapon`;
}

export const DIRECTIONS = { front: 'Front', rear: 'Rear', side: 'Side' } as const;
export type Direction = keyof typeof DIRECTIONS;

/** `side` stands for any direction but the front and rear. */
export const HIT_ORDER: Readonly<Record<Direction, readonly Part[]>> = {
  front: ['armor', 'front', 'operator', 'plant', 'back'],
  rear: ['armor', 'back', 'plant', 'operator', 'front'],
  side: ['armor', 'operator'],
};

/** The suit from one direction, or an exposed weapon in its place. */
export type Struck = Direction | ExposedMount;
export type ExposedMount = (typeof EXPOSED_MOUNT_IDS)[number];

export const exposedWeapons = (left: Condition): ExposedMount[] => EXPOSED_MOUNT_IDS.filter((mount) => left[mount]);

export const isDirection = (struck: Struck): struck is Direction => Object.hasOwn(DIRECTIONS, struck);

export const struckParts = (struck: Struck): readonly Part[] => (isDirection(struck) ? HIT_ORDER[struck] : [struck]);

export interface Loss {
  readonly part: Part;
  readonly lost: number;
  readonly left: number;
}

export const lossText = ({ part, lost, left }: Loss): string =>
  `${partName(part)} loses ${lost}, ${left || 'none'} left${part === 'operator' ? `: ${healthAt(left)}` : ''}.`;

export interface Allocation {
  readonly losses: readonly Loss[];
  readonly after: Condition;
  /** Damage that found nothing more to strike. */
  readonly spare: number;
  /** This hit destroyed the plant. */
  readonly locksUp: boolean;
}

/** Each part in turn soaks up all that it can. */
export function allocate(points: number, order: readonly Part[], before: Condition): Allocation {
  const losses: Loss[] = [];
  let spare = points;
  for (const part of order) {
    const held = before[part] ?? 0;
    const lost = Math.min(held, spare);
    if (lost > 0) losses.push({ part, lost, left: held - lost });
    spare -= lost;
  }
  const after = { ...before, ...Object.fromEntries(losses.map(({ part, left }) => [part, left])) };
  return { losses, spare, after, locksUp: !!before.plant && !after.plant };
}

export function repairCost(points: number, pricePerPoint: number): Explained {
  return explain([
    start('Armor lost', points, 'rule:armor'),
    times('Price a point', pricePerPoint, 'rule:frames'),
    times('Repairs cost double', REPAIR_PRICE_FACTOR, 'rule:armor'),
  ]);
}
