import { say, type Change } from '@/core/change';
import { dueFor } from '@/core/due';
import { sum } from '@/core/round';
import { turnTotal } from '../driving/control';
import { HAZARDS, type BrakingReading } from '../driving/hazards';
import { forcedResult, type ManeuverId } from '../driving/maneuvers';
import type { LossOfControl } from '../driving/table-two';
import { deed } from './deed';
import { calm, type Car, type Fight, type Task, type Upsets } from './fight';
import { forceSpeed, roundOf } from './speed';

export const turnOf = ({ damageTurns, hazards }: Upsets): number =>
  damageTurns + sum(hazards.map((id) => HAZARDS[id].turn));

/** The Turn that a vehicle has still to check this round, before any bend or maneuver. */
export const turnToCheck = (car: Car, braking: BrakingReading): number =>
  car.hasChecked || car.isDestroyed || car.size === 'person' ? 0 : turnTotal(roundOf(car), braking).value;

export interface Checked {
  /** `lost` leaves Table Two still to be rolled. */
  readonly result: 'kept' | 'lost' | LossOfControl['id'];
  readonly maneuver: ManeuverId | 'none';
  /** The speed that the check was made at. */
  readonly mph: number;
}

/** Takes in the result of a control check, which uses up the hazards that it counted. */
export const recordCheck = (carId: number, { result, maneuver, mph }: Checked): Change<Fight> =>
  deed(carId, (car, fight) => {
    forceSpeed(car, mph);
    Object.assign(car, { hasChecked: true, thisCheck: calm(), startMph: car.mph });
    const forced = forcedResult(maneuver, mph);
    const isStopping = !forced && (maneuver === 'spinout' || maneuver === 'roadblock');
    // The maneuver is made whether or not control is kept. A stop comes last, so that Table Two counts the speed.
    const tasks: (Task | false | undefined)[] = [
      forced && { kind: 'lose-control', result: forced },
      result !== 'kept' && { kind: 'lose-control', result: result === 'lost' ? null : result },
      isStopping && { kind: 'stop' },
    ];
    fight.due.unshift(...tasks.flatMap((task) => (task ? [dueFor(carId, task)] : [])));
    return [say(`${car.name} ${result === 'kept' ? 'keeps' : 'loses'} control.`, 'rule:maintaining-control')];
  });
