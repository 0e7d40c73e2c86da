import { hitting, say, warn, type Change, type Refused } from '@/core/change';
import { dueFor } from '@/core/due';
import { counted } from '@/core/format';
import { payloadOf } from '../combat/firearms';
import { TANK_GUN } from '../combat/tank-gun';
import { sideStruck, type ShotResult } from '../combat/to-hit';
import { NITROUS } from '../design/parts/engines';
import { layLoad, roundsOf } from '../road/marks';
import { MARKS, type MarkKind } from '../road/road';
import { has } from '../vehicle/vehicle';
import { BACKUP } from './traffic-arrivals';
import { deed, type Told } from './deed';
import type { Car, Fight } from './fight';
import { magazinesFor, shootersFor, shootersOf, type Volley } from './shooting';

/** Why the vehicle could not fire that, or with no volley take any firing action. */
export function whyCannotFire(car: Car, volley?: Volley): string | undefined {
  if (!shootersFor(car, volley).length) return `Nobody in ${car.name} is able to fire.`;
  if (volley?.id === TANK_GUN.id && car.reloadRounds) return 'The tank gun takes a round to reload.';
  return volley && !magazinesFor(car, volley).length ? `${volley.name} has nothing left to fire.` : undefined;
}

interface Action {
  readonly volley?: Volley;
  /** Unless named, the worst shot who is free. */
  readonly shooterName?: string;
}

/** Each of the crew has one firing action a round, and each weapon fires once. */
const firingAction = (
  carId: number,
  { volley, shooterName }: Action,
  act: (car: Car, fight: Fight) => Told | Refused,
): Change<Fight> =>
  deed(carId, (car, fight): Told | Refused => {
    const refusal = whyCannotFire(car, volley);
    if (refusal) return { refusal };
    const names = shootersFor(car, volley).map(({ name }) => name);
    const firer = shooterName ?? names.findLast((name) => !car.firers.includes(name)) ?? names[0] ?? '';
    const isAgain = volley && car.firedLinks.includes(volley.link);
    const warning = isAgain
      ? `${volley.name} has already fired this round.`
      : car.firers.includes(firer) && `${firer} has already had a firing action this round.`;
    car.firers = [...new Set([...car.firers, firer])];
    if (volley && !isAgain) car.firedLinks.push(volley.link);
    if (volley) for (const magazine of magazinesFor(car, volley)) magazine.shots--;
    // With a second pair of hands aboard, whoever is aiming can leave a dropped weapon or the nitrous to them.
    if (shootersOf(car).length < 2) car.aimRounds = null;
    const told = act(car, fight);
    return 'refusal' in told ? told : [...told, warning !== false && warn(warning, 'rule:firing')];
  });

export interface Attack extends ShotResult, Action {
  readonly volley: Volley;
  /** Absent for a target that has no card. */
  readonly targetId?: number;
}

export const fire = (carId: number, attack: Attack): Change<Fight> =>
  firingAction(carId, attack, (car, fight) => {
    const { volley, shot, targetId, hits, rolls } = attack;
    const target = shot.target === 'building' ? undefined : fight.cars.find(({ id }) => id === targetId);
    const isBackupCalled = !!target && has(target, 'police') && fight.backupRounds === null;
    const { damage, burst, laser, flames } = payloadOf(shot.weapon, shot.load);
    const place = shot.target === 'wheel' || shot.target === 'bike-wheel' ? 'wheel' : sideStruck(shot);
    const strike = { kind: 'hit', place, damage, burst, laser, flames } as const;
    car.aimRounds = null;
    // The count drops as this round ends, too.
    if (volley.id === TANK_GUN.id) car.reloadRounds = TANK_GUN.reloadRounds + 1;
    if (isBackupCalled) fight.backupRounds = BACKUP.rounds;
    if (target) fight.due.unshift(...Array.from({ length: hits }, () => dueFor(target.id, strike)));
    const at = `${target ? ` at ${target.name}` : ''}${rolls ? `, rolling ${rolls.join(' and ')}` : ''}`;
    const result = volley.count > 1 ? counted(hits, 'hit') : hits ? 'a hit' : 'a miss';
    return [
      hitting(
        say(`${car.name} fires ${volley.name}${at}: ${result}.`, 'rule:to-hit'),
        car.id,
        hits ? target?.id : undefined,
      ),
      car.motion !== 'driving' && warn(`No aimed weapon can fire while it is ${car.motion}.`, 'ruling:skid-penalty'),
      volley.id === TANK_GUN.id && say('The gun needs a round to reload.', 'rule:main-battle-tank'),
      isBackupCalled && say(`The police call for backup, due in ${BACKUP.rounds} rounds.`, 'rule:the-law'),
    ];
  });

/** By special ammunition, or else by weapon. */
// prettier-ignore
const LOADS: Readonly<Record<string, MarkKind>> = {
  md: 'mine', claymore: 'claymore', sd: 'spikes', oj: 'oil', acfo: 'flaming-oil', ps: 'paint', ss: 'smoke',
};

export const drop = (carId: number, volley: Volley): Change<Fight> =>
  firingAction(carId, { volley }, (car, fight) => {
    const { id, load, name, mounts } = volley;
    const kind = LOADS[load] ?? LOADS[id];
    if (!kind) return { refusal: `${name} is not a dropped weapon.` };
    const { rounds } = roundsOf(kind);
    if (rounds && !fight.road) fight.clouds.push({ name: `${car.name}’s ${MARKS[kind].toLowerCase()}`, rounds });
    return [
      say(`${car.name} fires ${name}, live from the next round.`, 'ruling:dropped-weapons-arming'),
      ...mounts.map((mount) => layLoad(fight, car, mount, kind)),
    ];
  });

export const fireNitrous = (carId: number): Change<Fight> =>
  firingAction(carId, {}, (car) => {
    if (!car.nitrousShots) return { refusal: `${car.name} has no nitrous left.` };
    car.nitrousShots--;
    car.nitrousRounds = NITROUS.rounds + 1;
    return [say(`${car.name} fires nitrous, for the next ${NITROUS.rounds} rounds.`, 'rule:engines')];
  });

export const startAiming = (carId: number): Change<Fight> =>
  deed(carId, (car) => {
    car.aimRounds = 0;
    return [say(`${car.name} starts aiming.`, 'rule:aiming')];
  });
