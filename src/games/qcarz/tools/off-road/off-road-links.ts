import type { Cite } from '@/core/cite';
import type { Roadside, RoadsideCollision } from '../../rules/driving/table-three';

export function collisionLink({ mph, objectHits }: RoadsideCollision): Cite {
  const object = objectHits < Infinity ? `object&b-hits=${objectHits}` : 'immovable';
  return `tool:collision?type=head-on&a-mph=${mph}&b-mph=0&b-is=${object}`;
}

export const controlLink = (hazard: NonNullable<Roadside['hazard']>, mph: number): Cite =>
  `tool:control?mph=${mph}&${hazard}=1`;
