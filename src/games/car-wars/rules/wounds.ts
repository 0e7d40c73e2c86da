// Car Wars Classic, p. 30.
import { add, type Step } from '@/core/steps';
import { PERSON } from './people';

export const WOUNDED_SKILL = -2;
export const HURT_DRIVER_DIFFICULTY = 2;

/** By the DP that a person has left. */
const HEALTH = ['dead', 'unconscious', 'wounded'] as const;
export type Health = (typeof HEALTH)[number] | 'unhurt';

export const healthAt = (damagePoints: number): Health =>
  damagePoints < PERSON.damagePoints ? (HEALTH[Math.floor(damagePoints)] ?? 'dead') : 'unhurt';

export const isWoundedAt = (damagePoints: number): boolean => healthAt(damagePoints) === 'wounded';
export const isConsciousAt = (damagePoints: number): boolean => ['unhurt', 'wounded'].includes(healthAt(damagePoints));

export interface Skilled {
  readonly skill: number;
  readonly isWounded: boolean;
}

export const skillLeft = ({ skill, isWounded }: Skilled): number => skill + (isWounded ? WOUNDED_SKILL : 0);

/** For a to-hit roll. */
export const woundStep = (isWounded: boolean): Step | false =>
  isWounded && add('Wounded', WOUNDED_SKILL, 'rule:car-wars/wounds');
