import { say, type Change } from '@/core/change';
import { dueFor } from '@/core/due';
import { explain, type Explained } from '@/core/steps';
import { readingOf, type Choices } from '@/core/switches';
import { keepsControl, turnSum, turnTotal, upsetSteps } from '../driving/control';
import { HARD_BRAKING } from '../driving/hazards';
import { forcedResult, LANE_CHANGES, type ManeuverId } from '../driving/maneuvers';
import { controlRating, neededForControl, TABLE_ONE, type Needed } from '../driving/table-one';
import type { LossOfControl } from '../driving/table-two';
import { withPlace } from '../road/road';
import { deed } from './deed';
import { calm, type Car, type Fight, type Task, type Upsets } from './fight';
import { forceSpeed, roundOf } from './speed';

export const turnOf = (upsets: Upsets): Explained => explain(upsetSteps(upsets));

export interface OpenCheck {
  /** The Turn, with its sum. */
  readonly text: string;
  readonly needed: Needed;
  /** Where no roll could change it. */
  readonly isKept: boolean | undefined;
}

/** The check that a vehicle has still to make this round. Nothing with no Turn. */
export function openCheck(car: Car, bend: number, choices: Choices): OpenCheck | undefined {
  if (car.hasChecked || car.isDestroyed || car.secret || car.size === 'person') return undefined;
  const round = roundOf(car, bend);
  const turn = turnTotal(round, readingOf(HARD_BRAKING, choices));
  if (!turn.value) return undefined;
  const check = { ...round, rating: controlRating(round).value, turn: turn.value };
  const needed = neededForControl(check, readingOf(TABLE_ONE, choices));
  return { text: turnSum(turn), needed, isKept: keepsControl(needed, null) };
}

/** What is already waiting for the next round's check, with its sum. */
export function nextCheckText(car: Car): string | undefined {
  if (car.size === 'person' || (!turnOf(car.nextCheck).value && !car.nextCheck.lanes)) return undefined;
  const round = roundOf({ ...car, thisCheck: car.nextCheck, startMph: car.mph });
  return turnSum(turnTotal(round, HARD_BRAKING.standard));
}

/** One that cannot fail is skipped, and so is that of a vehicle which has stood still all round. */
export const isToBeMade = (car: Car, check: OpenCheck | undefined): check is OpenCheck =>
  !!check && !check.isKept && !!(car.mph || car.startMph);

export interface Checked {
  /** `lost` leaves Table Two still to be rolled. */
  readonly result: 'kept' | 'lost' | LossOfControl['id'];
  readonly maneuver: ManeuverId | 'none';
  /** The speed that the check was made at. */
  readonly mph: number;
  /** Unless the players rolled their own die. */
  readonly roll?: number;
}

/** Takes in the result of a control check, which uses up the hazards that it counted. */
export const recordCheck = (carId: number, { result, maneuver, mph, roll }: Checked): Change<Fight> =>
  deed(carId, (car, fight) => {
    // A lane change that was entered only in the check has yet to be made on the road.
    const lanes = fight.road && !car.thisCheck.lanes ? LANE_CHANGES.findIndex((id) => id === maneuver) + 1 : 0;
    forceSpeed(car, mph);
    Object.assign(car, { hasChecked: true, thisCheck: calm(), startMph: car.mph });
    const forced = forcedResult(maneuver, mph);
    const isStopping = !forced && (maneuver === 'spinout' || maneuver === 'roadblock');
    if (fight.road && isStopping && maneuver === 'spinout')
      fight.road = withPlace(fight.road, carId, ({ heading }) => ({ heading: heading > 0 ? -1 : 1 }));
    // The maneuver is made whether or not control is kept. A stop comes last, so that Table Two counts the speed.
    const tasks: (Task | false | undefined)[] = [
      lanes > 0 && { kind: 'swerve', lanes },
      forced && { kind: 'lose-control', result: forced },
      result !== 'kept' && { kind: 'lose-control', result: result === 'lost' ? null : result },
      isStopping && { kind: 'stop' },
    ];
    fight.due.unshift(...tasks.flatMap((task) => (task ? [dueFor(carId, task)] : [])));
    return [
      say(
        `${car.name} ${roll ? `rolls ${roll} and ` : ''}${result === 'kept' ? 'keeps' : 'loses'} control.`,
        'rule:maintaining-control',
      ),
    ];
  });
