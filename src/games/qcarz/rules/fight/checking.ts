import { forcedResult, type ManeuverId } from '../driving/maneuvers';
import { say } from '@/core/change';
import { type Procedure } from '@/core/procedure';
import type { LossOfControl } from '../driving/table-two';
import { calm, dueFor, type Car, type Fight, type Task } from './fight';
import { interrupt } from './settle';

export interface Checked {
  /** `lost` leaves Table Two still to be rolled. */
  readonly result: 'kept' | 'lost' | LossOfControl['id'];
  readonly maneuver: ManeuverId | 'none';
}

/** Takes in the result of a control check, which uses up the hazards that it counted. */
export function* recordCheck(fight: Fight, car: Car, { result, maneuver }: Checked): Procedure {
  Object.assign(car, { hasChecked: true, thisCheck: calm(), startMph: car.mph });
  yield say(`${car.name} ${result === 'kept' ? 'keeps' : 'loses'} control.`, 'rule:maintaining-control');
  const forced = forcedResult(maneuver, Math.abs(car.mph));
  const isStopping = !forced && (maneuver === 'spinout' || maneuver === 'roadblock');
  // The maneuver is made whether or not control is kept. A stop comes last, so that Table Two counts the speed.
  const tasks: (Task | false | undefined)[] = [
    forced && { kind: 'lose-control', result: forced },
    result !== 'kept' && { kind: 'lose-control', result: result === 'lost' ? null : result },
    isStopping && { kind: 'stop' },
  ];
  interrupt(
    fight,
    tasks.flatMap((task) => (task ? [dueFor(car.id, task)] : [])),
  );
}
