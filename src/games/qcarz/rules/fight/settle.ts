import { type Remark } from '@/core/change';
import { run, type Procedure, type Progress } from '@/core/procedure';
import { has } from '../vehicle/vehicle';
import { callBackup, rollTraffic } from './arrivals';
import type { Car, Due, Fight, FightReadings } from './fight';
import { burnOn, ignite } from './flames';
import { takeImpact, takeStrike } from './hits';
import { cross } from './road-hazards';
import { drag, loseControl, rollOn, slideToStop, spinOn } from './skids';

function* carryOut(fight: Fight, { task, carId }: Due, readings: FightReadings): Procedure {
  if (task.kind === 'backup') return yield* callBackup(fight);
  const car = fight.cars.find(({ id }) => id === carId);
  if (!car || car.isDestroyed) return;
  switch (task.kind) {
    case 'traffic':
      return yield* rollTraffic(fight);
    case 'hit':
      return yield* takeStrike(fight, car, task, readings);
    case 'crash':
      return yield* takeImpact(fight, car, task.side, task.points);
    case 'cross':
      return yield* cross(fight, car, task, readings);
    case 'ignite':
      return yield* ignite(car, task.fireNumber);
    case 'burn':
      return yield* burnOn(fight, car, readings, task.hasRolledExplosion);
    case 'lose-control':
      return yield* loseControl(fight, car, task.result);
    case 'spin':
      return yield* spinOn(car);
    case 'roll':
      return yield* rollOn(fight, car);
    case 'stop':
      return yield* slideToStop(car);
    case 'drag':
      return yield* drag(fight, car);
  }
}

/** How far the first thing due gets on the dice rolled for it, and the fight as it would then stand. */
export function attempt(fight: Fight, readings: FightReadings): Progress & { readonly after: Fight } {
  // A task changes only its own vehicle, and the weapons of the police.
  const isAtStake = (car: Car): boolean => car.id === fight.due[0]?.carId || has(car, 'police');
  const cars = fight.cars.map((car) => (isAtStake(car) ? structuredClone(car) : car));
  const after = { ...fight, cars, due: [...fight.due] };
  const due = after.due.shift();
  return due ? { ...run(carryOut(after, due, readings), due.answers), after } : { remarks: [], used: [], after };
}

/** Something a player does. It asks nothing itself: whatever needs dice, it lists as due. */
export type Deed = (fight: Fight) => Procedure | undefined;

export interface Outcome {
  readonly fight: Fight;
  readonly remarks: readonly Remark[];
}

/** A vehicle in a fight that has been handed back is never changed in place, so each is written out once. */
const texts = new WeakMap<Car, string>();

function textOf(car: Car): string {
  const text = texts.get(car) ?? JSON.stringify(car);
  texts.set(car, text);
  return text;
}

/** Does a deed on a copy of the fight, then settles what is due until something needs a die. */
export function perform(before: Fight, deed: Deed, readings: FightReadings): Outcome {
  // A fight is plain JSON, and thirty vehicles copy quicker as text than by structuredClone.
  const { cars: oldCars, ...rest } = before;
  let fight: Fight = { ...structuredClone(rest), cars: oldCars.map((car) => JSON.parse(textOf(car)) as Car) };
  const procedure = deed(fight);
  const remarks = procedure ? [...run(procedure, []).remarks] : [];
  while (fight.due.length) {
    const progress = attempt(fight, readings);
    if (progress.question) break;
    fight = progress.after;
    remarks.push(...progress.remarks);
  }
  // A vehicle that is the same object as before is not drawn or compared again.
  const cars = fight.cars.map((car) => {
    const old = oldCars.find(({ id }) => id === car.id);
    return old && textOf(old) === JSON.stringify(car) ? old : car;
  });
  return { fight: { ...fight, cars }, remarks };
}

/** What a player has just done goes ahead of whatever was waiting. */
export function interrupt(fight: Fight, dues: readonly Due[]): undefined {
  // Dice rolled against a vehicle as it stood may not fit it once this has changed it.
  for (const waiting of fight.due) if (dues.some(({ carId }) => carId === waiting.carId)) waiting.answers = [];
  fight.due.unshift(...dues);
}

export function answer(fight: Fight, value: number, readings: FightReadings): undefined {
  const [due] = fight.due;
  if (due) due.answers = [...attempt(fight, readings).used, value];
}

/** Drops the first thing due, with whatever it had done so far. */
export function skip(fight: Fight): undefined {
  fight.due.shift();
}
