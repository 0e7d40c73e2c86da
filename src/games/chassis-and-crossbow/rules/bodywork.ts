import { BODIES } from '@/games/car-wars/rules/bodies';
import { FACES, type Design, type Face } from './design';

export const isCycle = ({ body }: Pick<Design, 'body'>): boolean => BODIES[body].kind === 'cycle';
export const hasRing = ({ mounted }: Pick<Design, 'mounted'>): boolean => mounted.some(({ mount }) => mount === 'ring');
export const HANDLING_CLASS = { usual: 1, van: 0 } as const;
export const handlingClass = ({ body }: Pick<Design, 'body'>): number =>
  body === 'van' ? HANDLING_CLASS.van : HANDLING_CLASS.usual;

export const facesOf = (design: Pick<Design, 'body'>): readonly Face[] => (isCycle(design) ? ['front', 'back'] : FACES);

export const hasSkin = (design: Pick<Design, 'body' | 'mounted'>, face: Face): boolean =>
  !isCycle(design) && !(face === 'top' && hasRing(design));

export const hasRollCage = (design: Pick<Design, 'body' | 'hasRollCage'>): boolean =>
  design.hasRollCage && !isCycle(design);

/** As a target. */
export const sizeOf = ({ body }: Pick<Design, 'body'>): 'car' | 'compact' | 'cycle' =>
  isCycle({ body }) ? 'cycle' : body.endsWith('compact') ? 'compact' : 'car';
