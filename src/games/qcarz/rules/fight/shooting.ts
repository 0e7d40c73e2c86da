import { counted } from '@/core/format';
import { SPECIAL_AMMO } from '../combat/ammunition';
import { DROPPED_WEAPONS, FLAMING_OIL_SECONDS } from '../combat/dropped-weapons';
import { NITROUS } from '../design/parts/engines';
import { FIREARMS, isFirearm, LOAD_NAMES, payloadOf } from '../combat/firearms';
import type { HandWeaponId } from '../combat/hand-weapons';
import { say } from '@/core/change';
import { type Procedure } from '@/core/procedure';
import { sideStruck, type Shot } from '../combat/to-hit';
import { AIMING_ROUNDS, COMPUTERS } from '../combat/to-hit-modifiers';
import { issuedWeapon } from '../vehicle/from-traffic';
import { has, isIntact, type Magazine, type Occupant, type Weapon } from '../vehicle/vehicle';
import { canAct, conditionOf, WOUND_PENALTY } from '../vehicle/wounds';
import { BACKUP } from './arrivals';
import { dueFor, type Car, type Fight } from './fight';
import { interrupt } from './settle';

/** Weapons of one kind that fire together, with one kind of ammunition. */
interface Volley {
  readonly name: string;
  readonly id: Weapon['id'];
  readonly link: number;
  readonly load: Magazine['load'];
  /** How many of the weapons can still fire it. */
  readonly count: number;
}

export const loadName = (load: Magazine['load']): string =>
  load === 'claymore' || load === 'acfo' ? SPECIAL_AMMO[load].code : LOAD_NAMES[load];

function magazinesFor({ weapons }: Car, { id, link, load }: Omit<Volley, 'name' | 'count'>): Magazine[] {
  const working = weapons.filter((weapon) => weapon.link === link && weapon.id === id && isIntact(weapon));
  return working.flatMap(({ magazines }) => magazines.filter((each) => each.load === load && each.shots > 0));
}

/** Everything that the car can fire. Identical rockets or sets of them are listed once. */
export function volleysOf(car: Car): Volley[] {
  const volleys = car.weapons.flatMap(({ id, link, mount, magazines }) =>
    magazines.map(({ load }): Volley => {
      const count = magazinesFor(car, { id, link, load }).length;
      const { code } = isFirearm(id) ? FIREARMS[id] : DROPPED_WEAPONS[id];
      const isSpread = car.weapons.some((other) => other.link === link && other.mount !== mount);
      const words = [
        count > 1 && `${count}×`,
        code,
        load !== 'regular' && loadName(load),
        mount !== 'hand' && !isSpread && mount,
      ];
      return { name: words.filter(Boolean).join(' '), id, link, load, count };
    }),
  );
  const ready = volleys.filter(({ count }) => count);
  return ready.filter(({ name }, i) => ready.findIndex((other) => other.name === name) === i);
}

const isWounded = ({ hits }: Occupant): boolean => conditionOf(hits) === 'wounded';

/** Those who can fire, best shot first. A passenger can use only a hand weapon, and only from a bike. */
export function shootersOf({ crew, size }: Car, isHandHeld = false): Occupant[] {
  const skill = (person: Occupant): number =>
    COMPUTERS[person.computer].modifier + (isWounded(person) ? WOUND_PENALTY : 0);
  const mayPassengersFire = isHandHeld && size === 'bike';
  return crew
    .filter(({ hits, isPassenger }) => canAct(hits) && (!isPassenger || mayPassengersFire))
    .toSorted((a, b) => skill(b) - skill(a));
}

/** Driving or running is doing something else. */
export const canAim = ({ crew, mph }: Car, person: Occupant | undefined): boolean => !mph || person !== crew[0];

interface Lineup {
  readonly volley: Volley;
  readonly shooter?: Occupant;
  readonly target?: Car;
}

/** A size with no modifier, for a target that is not on the record sheet. */
const ANY_CF = 200;

/** All that the record sheet knows of a shot: everything but where the cars are. Nothing for a dropped weapon. */
export function shotFrom(
  fight: Fight,
  car: Car,
  { volley, shooter, target }: Lineup,
): Required<Omit<Shot, 'yards' | 'side' | 'smoke' | 'lobbed'>> | undefined {
  const { id, load } = volley;
  if (!isFirearm(id) || load === 'claymore' || load === 'acfo') return undefined;
  return {
    weapon: id,
    load,
    target: target?.size ?? 'car',
    targetMph: Math.abs(target?.mph ?? 0),
    targetCf: target?.cf || ANY_CF,
    profile: target?.profile ?? 'standard',
    ownMph: Math.abs(car.mph),
    computer: shooter?.computer ?? 'none',
    wounded: shooter !== undefined && isWounded(shooter),
    skid: car.skid,
    aimed: (car.aimRounds ?? 0) >= AIMING_ROUNDS && canAim(car, shooter),
    painted: car.isPainted,
    rain: fight.isRaining,
    dark: fight.isDark,
    policeBonus: fight.isOfficerDown && has(car, 'police'),
  };
}

function spend(car: Car, volley: Volley): void {
  for (const magazine of magazinesFor(car, volley)) magazine.shots--;
}

/** With a second pair of hands aboard, whoever is aiming can leave a dropped weapon or the nitrous to them. */
function takeFiringAction(car: Car): void {
  if (shootersOf(car).length < 2) car.aimRounds = null;
}

export interface Attack {
  readonly volley: Volley;
  readonly shot: Shot;
  /** Absent for a target that is not on the record sheet. */
  readonly targetId?: number;
  readonly hits: number;
  /** What each weapon rolled, if the tracker rolled for it. */
  readonly rolls?: readonly number[];
}

export function* fire(fight: Fight, car: Car, { volley, shot, targetId, hits, rolls }: Attack): Procedure {
  const target = fight.cars.find(({ id }) => id === targetId);
  const result = volley.count > 1 ? counted(hits, 'hit') : hits ? 'a hit' : 'a miss';
  spend(car, volley);
  car.aimRounds = null;
  yield say(
    `${car.name} fires ${volley.name}${target ? ` at ${target.name}` : ''}${rolls ? `, rolling ${rolls.join(' and ')}` : ''}: ${result}.`,
    'rule:to-hit',
  );
  if (shot.weapon === 'tank-gun') yield say('The gun needs a round to reload.', 'rule:main-battle-tank');
  if (!target || shot.target === 'building') return;
  if (has(target, 'police') && fight.backupRounds === null) {
    fight.backupRounds = BACKUP.rounds;
    yield say(`The police call for backup, due in ${BACKUP.rounds} rounds.`, 'rule:the-law');
  }
  const { damage, burst, laser, flames } = payloadOf(shot.weapon, shot.load);
  const place = shot.target === 'wheel' || shot.target === 'bike-wheel' ? 'wheel' : sideStruck(shot);
  const strikes = Array.from({ length: hits }, () =>
    dueFor(target.id, { kind: 'hit', place, damage, burst, laser, flames }),
  );
  interrupt(fight, strikes);
}

const CLOUD_NAMES: Readonly<Record<string, string>> = { ss: 'smoke', ps: 'paint', acfo: 'flaming oil' };

export function* drop(fight: Fight, car: Car, volley: Volley): Procedure {
  const { id, load, name } = volley;
  if (isFirearm(id)) return;
  spend(car, volley);
  takeFiringAction(car);
  const rounds = load === 'acfo' ? FLAMING_OIL_SECONDS : DROPPED_WEAPONS[id].seconds;
  if (rounds) fight.clouds.push({ name: `${car.name}’s ${CLOUD_NAMES[load] ?? CLOUD_NAMES[id]}`, rounds });
  yield say(`${car.name} fires ${name}, live from the next round.`, 'ruling:dropped-weapons-arming');
}

export function* fireNitrous(car: Car): Procedure {
  if (!car.nitrousShots) return;
  car.nitrousShots--;
  takeFiringAction(car);
  car.nitrousRounds = NITROUS.rounds + 1;
  yield say(`${car.name} fires nitrous, for the next ${NITROUS.rounds} rounds.`, 'rule:engines');
}

export function* startAiming(car: Car): Procedure {
  car.aimRounds = 0;
  yield say(`${car.name} starts aiming.`, 'rule:aiming');
}

export function handOut({ weapons }: Car, id: HandWeaponId): void {
  const weapon = issuedWeapon({ id, mount: 'hand' }, Math.max(0, ...weapons.map(({ link }) => link)) + 1);
  const twins = weapons.filter((other) => other.id === id).length;
  weapons.push(twins ? { ...weapon, name: `${weapon.name} ${twins + 1}` } : weapon);
}
