import { roundDown } from '@/core/round';
import { add, adjust, becomes, explain, note, start, times, type Explained } from '@/core/steps';
import { SLOPES, type Slope, type SlopeId } from '../driving/terrain';

export const COLLISION_DICE = 3;
export const FREE_KMH = 10;
export const KMH_PER_HIT = 10;
export const STREETLIGHT = { standsUpToKmh: 20, hits: 2 } as const;

export interface Impact {
  readonly into: 'obstacle' | 'streetlight' | SlopeId;
  readonly kmh: number;
  /** This vehicle far outweighs the obstacle. */
  readonly heavier: boolean;
}

export interface Collision {
  /** The speed that counts. */
  readonly kmh: number;
  readonly dice: number;
  readonly hits: Explained;
  /** A slope strikes the underside. */
  readonly slope?: Slope;
}

function atSpeed(speed: Explained): Collision {
  const exact = explain([
    ...speed.steps,
    add(`First ${FREE_KMH} km/h`, -FREE_KMH, 'rule:collisions'),
    times(`A hit per ${KMH_PER_HIT}`, 1 / KMH_PER_HIT, 'rule:collisions'),
  ]);
  const hits = adjust(exact, 'Whole hits only', (value) => Math.max(0, roundDown(value)), 'ruling:collision-hits');
  return { kmh: speed.value, dice: COLLISION_DICE, hits };
}

export function collide({ into, kmh, heavier }: Impact): Collision {
  const speed = start('Impact speed', kmh, 'rule:collisions');
  if (into === 'obstacle') return atSpeed(explain([speed, heavier && times('Much heavier', 0.5, 'rule:collisions')]));
  if (into === 'streetlight') {
    if (kmh > STREETLIGHT.standsUpToKmh)
      return {
        kmh,
        dice: COLLISION_DICE,
        hits: explain([start('Streetlight', STREETLIGHT.hits, 'rule:streetlights')]),
      };
    return atSpeed(explain([speed, note('The light stays up: an ordinary collision', 'ruling:slow-streetlight')]));
  }
  const slope = SLOPES[into];
  const { name, collisionKmh } = slope;
  if (kmh > collisionKmh)
    return { ...atSpeed(explain([speed, add(`${name} slope`, -collisionKmh, 'rule:slopes')])), slope };
  const hits = explain([speed, becomes(`Safe up to ${collisionKmh} km/h`, 0, 'rule:slopes')]);
  return { kmh: 0, dice: 0, hits, slope };
}

export function collisionDamage({ dice, hits }: Collision, successes: number): Explained {
  return explain([...hits.steps, dice > 0 && add(`Successes on ${dice}d`, successes, 'ruling:collision-hits')]);
}

/** What the struck vehicle receives of the speed that the other has left once its hazard is settled. */
export const kmhPassedOn = (kmhLeft: number): number => roundDown(kmhLeft / 2);
