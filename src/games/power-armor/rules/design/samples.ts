import { armed, BLANK_DESIGN, EMPTY_FIT, type Design } from './design';

export interface Sample {
  readonly id: string;
  readonly name: string;
  readonly design: Design;
}

/** The book prints no suits. These are ours, and their names say so wherever they show. */
export const SAMPLES: readonly Sample[] = [
  {
    id: 'scout',
    name: 'Scout (our sample)',
    design: {
      ...BLANK_DESIGN,
      frame: 'small',
      plant: 'large',
      armor: 8,
      mounts: { 'right-shoulder': armed('light-laser') },
      fittings: ['binocular'],
    },
  },
  {
    id: 'patrol',
    name: 'Patrol (our sample)',
    design: {
      ...BLANK_DESIGN,
      armor: 33,
      mounts: { 'right-arm': armed('machine-gun'), 'left-shoulder': { ...EMPTY_FIT, accessories: ['searchlight'] } },
      fittings: ['voice'],
    },
  },
  {
    id: 'breacher',
    name: 'Breacher (our sample)',
    design: {
      ...BLANK_DESIGN,
      frame: 'large',
      plant: 'large',
      armor: 25,
      mounts: { front: armed('rocket-launcher'), 'right-arm': armed('machine-gun') },
    },
  },
];
