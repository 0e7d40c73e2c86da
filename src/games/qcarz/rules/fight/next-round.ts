import { figure } from '@/core/format';
import { tableFour } from '../driving/collisions';
import { fireNumber } from '../combat/fire';
import { trafficAppears } from '../traffic/generating-traffic';
import { isDragging } from '../driving/hazards';
import { say } from '@/core/change';
import { type Procedure } from '@/core/procedure';
import { AIMING_ROUNDS } from '../combat/to-hit-modifiers';
import { has, wheelsLost } from '../vehicle/vehicle';
import { COASTING_MPH } from '../vehicle/wounds';
import { BACKUP } from './arrivals';
import { calm, dueFor, type Car, type Fight, type Task } from './fight';
import { canAim, shootersOf } from './shooting';
import { isCoasting, slow } from './speed';

function* tickTimers(car: Car): Procedure {
  if (car.nitrousRounds && !--car.nitrousRounds) yield say(`${car.name}’s nitrous is spent.`, 'rule:engines');
  if (car.aimRounds !== null && !shootersOf(car, true).some((person) => canAim(car, person))) {
    car.aimRounds = null;
    yield say(`Nobody in ${car.name} can hold an aim.`, 'ruling:aiming-on-the-move');
  }
  if (car.aimRounds !== null && car.aimRounds < AIMING_ROUNDS && ++car.aimRounds === AIMING_ROUNDS)
    yield say(`${car.name} has finished aiming.`, 'rule:aiming');
}

function* turnOver(car: Car): Procedure {
  car.fireNumber = fireNumber(car.fireNumber, car.flames).value;
  Object.assign(car, { startMph: car.mph, skid: 0, flames: 0, hasChecked: false, hasRolledExplosion: false });
  Object.assign(car, { thisCheck: car.nextCheck, nextCheck: calm() });
  for (const spare of car.spares) spare.taken = 0;
  yield* tickTimers(car);
  if (!car.mph || car.motion !== 'driving' || !isCoasting(car)) return;
  slow(car, COASTING_MPH);
  yield say(`${car.name} coasts ${car.mph ? `down to ${figure(car.mph)} mph` : 'to a stop'}.`, 'ruling:coasting');
}

function tasksOf(car: Car, hasRolledExplosion: boolean): (Task | false)[] {
  const { isBurning, motion, mph } = car;
  const isOnItsBelly = motion !== 'rolling' && isDragging(wheelsLost(car), car.size === 'bike');
  return [
    isBurning
      ? { kind: 'burn', hasRolledExplosion }
      : car.fireNumber > 0 && { kind: 'ignite', fireNumber: car.fireNumber },
    motion !== 'driving' && { kind: motion === 'spinning' ? 'spin' : 'roll' },
    isOnItsBelly && tableFour(Math.abs(mph)).count > 0 && { kind: 'drag' },
  ];
}

/** Does at once whatever needs no dice, and lists the rest as due. A traffic roll that nobody made lapses. */
export function* nextRound(fight: Fight): Procedure {
  const running = fight.cars.filter(({ isDestroyed }) => !isDestroyed);
  const rolled = running.filter(({ hasRolledExplosion }) => hasRolledExplosion);
  for (const car of running) yield* turnOver(car);
  for (const { name, rounds } of fight.clouds) if (!rounds) yield say(`${name} is gone.`, 'rule:dropped-weapons');
  fight.clouds = fight.clouds.filter((cloud) => cloud.rounds-- > 0);
  const isBackupDue = fight.backupRounds !== null && --fight.backupRounds <= 0;
  if (isBackupDue) fight.backupRounds = BACKUP.rounds;
  const players = trafficAppears(1, fight.trafficAmount) ? running.filter((car) => !has(car, 'traffic')) : [];
  fight.due = [
    ...fight.due.filter(({ task }) => task.kind !== 'traffic'),
    ...running.flatMap((car) =>
      tasksOf(car, rolled.includes(car)).flatMap((task) => (task ? [dueFor(car.id, task)] : [])),
    ),
    ...(isBackupDue ? [dueFor(0, { kind: 'backup' })] : []),
    ...players.map(({ id }) => dueFor(id, { kind: 'traffic' })),
  ];
}
