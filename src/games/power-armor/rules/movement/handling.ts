import { figure } from '@/core/format';
import { add, explain, start, type Explained } from '@/core/steps';
import { SPEED_STEP_MPH } from './speed';

export const HANDLING_CLASS = { usual: -1, best: 0 } as const;
export const REFLEX_ROLL_NEEDED = 5;
export const BACKWARD_DIFFICULTY = 2;
/** To hit, for the rest of a turn in which the suit skids. */
export const SKID_PENALTY = -2;

/** The first step of speed is shed safely, and each further one adds D1. */
export const brakingHazard = (lostMph: number): number => Math.max(0, lostMph / SPEED_STEP_MPH - 1);

export interface Move {
  readonly brakingMph: number;
  /** The maneuver's difficulty in Car Wars, or 0 for none. */
  readonly maneuver: number;
  readonly otherHazard: number;
  readonly isBackward: boolean;
}

export function difficulty({ brakingMph, maneuver, otherHazard, isBackward }: Move): Explained {
  const braking = brakingMph ? `Braking by ${figure(brakingMph)} mph` : 'No braking';
  return explain([
    start(braking, brakingHazard(brakingMph), 'rule:braking'),
    maneuver > 0 && add('Maneuver', maneuver, 'rule:maneuvers'),
    maneuver > 0 && isBackward && add('Maneuvering backward', BACKWARD_DIFFICULTY, 'rule:maneuvers'),
    otherHazard > 0 && add('Other hazard', otherHazard, 'rule:car-wars/control'),
  ]);
}
