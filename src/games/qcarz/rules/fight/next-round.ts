import { changed, quietly, say, warn, type Changed } from '@/core/change';
import { dueFor } from '@/core/due';
import { figure } from '@/core/format';
import type { Choices } from '@/core/switches';
import { fireNumber } from '../combat/fire';
import { AIMING_ROUNDS } from '../combat/to-hit-modifiers';
import { tableFour } from '../driving/collisions';
import { isDragging } from '../driving/hazards';
import { meetingsOf, whatIsMet } from '../road/meetings';
import { movedOn } from '../road/moving';
import { leftBehind } from '../road/passing-traffic';
import { bendOf } from '../road/road';
import { trafficAppears } from '../traffic/generating-traffic';
import { has, wheelsLost } from '../vehicle/vehicle';
import { COASTING_MPH } from '../vehicle/wounds';
import { BACKUP } from './traffic-arrivals';
import { isToBeMade, openCheck } from './checking';
import type { Told } from './deed';
import { calm, freshRound, type Car, type Fight, type Task } from './fight';
import { canAim, shootersOf } from './shooting';
import { isCoasting, slow } from './speed';

function unmadeCheck(car: Car, bend: number, choices: Choices): Told {
  const check = openCheck(car, bend, choices);
  if (!check) return [];
  const named = `${car.name}’s ${check.text} control check`;
  const why = check.isKept ? 'it could not fail' : 'it stood still';
  return [
    isToBeMade(car, check)
      ? warn(`${named} was not made last round.`, 'rule:maintaining-control')
      : quietly(`${named} was skipped last round: ${why}.`),
  ];
}

function tickTimers(car: Car): Told {
  const isAimLost = car.aimRounds !== null && !shootersOf(car, true).some((person) => canAim(car, person));
  if (isAimLost) car.aimRounds = null;
  if (car.reloadRounds) car.reloadRounds--;
  return [
    car.nitrousRounds > 0 && !--car.nitrousRounds && say(`${car.name}’s nitrous is spent.`, 'rule:engines'),
    isAimLost && say(`Nobody in ${car.name} can hold an aim.`, 'ruling:aiming-on-the-move'),
    car.aimRounds !== null &&
      car.aimRounds < AIMING_ROUNDS &&
      ++car.aimRounds === AIMING_ROUNDS &&
      say(`${car.name} has finished aiming.`, 'rule:aiming'),
  ];
}

function coast(car: Car): Told {
  if (!car.mph || car.motion !== 'driving' || !isCoasting(car)) return [];
  slow(car, COASTING_MPH);
  return [say(`${car.name} coasts ${car.mph ? `down to ${figure(car.mph)} mph` : 'to a stop'}.`, 'ruling:coasting')];
}

function tasksOf(car: Car, hasRolledExplosion: boolean): Task[] {
  const { isBurning, motion, mph } = car;
  const isOnItsBelly = motion !== 'rolling' && isDragging(wheelsLost(car), car.size === 'bike');
  const tasks: (Task | false)[] = [
    isBurning
      ? { kind: 'burn', hasRolledExplosion }
      : car.fireNumber > 0 && { kind: 'ignite', fireNumber: car.fireNumber },
    motion !== 'driving' && { kind: motion === 'spinning' ? 'spin' : 'roll' },
    isOnItsBelly && tableFour(Math.abs(mph)).count > 0 && { kind: 'drag' },
  ];
  return tasks.filter((task) => task !== false);
}

function turnOver(before: Car, bend: number, choices: Choices): { car: Car; told: Told; tasks: Task[] } {
  if (before.isDestroyed) return { car: before, told: [], tasks: [] };
  const car: Car = {
    ...before,
    ...freshRound(before.mph),
    fireNumber: fireNumber(before.fireNumber, before.flames).value,
    thisCheck: before.nextCheck,
    nextCheck: calm(),
    spares: before.spares.map((spare) => ({ ...spare, taken: 0 })),
  };
  const told = [...unmadeCheck(before, bend, choices), ...tickTimers(car), ...coast(car)];
  // A vehicle that is still the same object is not drawn, checked or compared again.
  const isSame = (Object.keys(car) as (keyof Car)[]).every(
    (key) => car[key] === before[key] || JSON.stringify(car[key]) === JSON.stringify(before[key]),
  );
  return { car: isSame ? before : car, told, tasks: tasksOf(car, before.hasRolledExplosion) };
}

/** Does at once whatever needs no dice, and lists the rest as due. A traffic roll that nobody made lapses. */
export function nextRound(fight: Fight, choices: Choices): Changed<Fight> {
  const gone = leftBehind(fight);
  const turned = fight.cars
    .filter((car) => !gone.includes(car))
    .map((car) => turnOver(car, bendOf(fight.road, car.id), choices));
  const unsettled = meetingsOf(fight).flatMap((each) =>
    each.kind === 'finish' ? [] : `${each.car.name} and ${whatIsMet(each)}`,
  );
  const players = fight.cars.filter((car) => !car.isDestroyed && !has(car, 'traffic'));
  const speeds = players.filter(({ mph }) => mph).map(({ name, mph }) => `${name} at ${figure(mph)} mph`);
  const isBackupDue = fight.backupRounds !== null && fight.backupRounds <= 1;
  const waiting = fight.due.filter(({ task }) => task.kind !== 'traffic');
  const cars = turned.map(({ car }) => car);
  return changed(
    {
      ...fight,
      cars,
      ...(fight.road && { road: movedOn(fight.road, cars) }),
      clouds: fight.clouds.flatMap(({ name, rounds }) => (rounds ? [{ name, rounds: rounds - 1 }] : [])),
      backupRounds: isBackupDue ? BACKUP.rounds : fight.backupRounds && fight.backupRounds - 1,
      due: [
        ...waiting,
        ...turned.flatMap(({ car, tasks }) => tasks.map((task) => dueFor(car.id, task))),
        ...(isBackupDue ? [dueFor(0, { kind: 'backup' })] : []),
        ...(trafficAppears(1, fight.trafficAmount) ? players.map(({ id }) => dueFor(id, { kind: 'traffic' })) : []),
      ],
    },
    speeds.length > 0 && quietly(`Opens with ${speeds.join(', ')}.`),
    waiting.length < fight.due.length && quietly('Last round’s traffic rolls were not all made.'),
    unsettled.length > 0 && warn(`Left unsettled last round: ${unsettled.join('; ')}.`, 'ruling:road-positions'),
    ...gone.map(({ name }) => quietly(`${name} is left behind.`)),
    ...turned.flatMap(({ told }) => told),
    ...fight.clouds.map(({ name, rounds }) => !rounds && say(`${name} is gone.`, 'rule:dropped-weapons')),
  );
}
