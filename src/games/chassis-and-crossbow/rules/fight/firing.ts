import { hitting, changed, quietly, say, warn, type Change, type Remark } from '@/core/change';
import { dueFor } from '@/core/due';
import { counted } from '@/core/format';
import { changedAt } from '@/core/lists';
import { isTire } from '@/games/car-wars/rules/to-hit';
import { blowOf } from '../armor';
import { damageText } from '../damage';
import { FACINGS, type Facing } from '../design';
import { whyNotFiredBy, type Role } from '../mounts';
import { isVehicle, resolveShot, verdictOn, type Shot } from '../shot';
import { ARMAMENTS, AV_CROSSBOW_RELOAD_TURNS_FOR_TWO, usesAmmunition } from '../weapons';
import { isAble, isWounded } from './condition';
import { about, vehicleOf, withVehicle, type Aim, type Fight, type LiveArm, type Vehicle } from './vehicle';

/** The parts that the crew can still play. Anyone can get out and fight on foot. */
export function ableRoles({ crew }: Vehicle): Role[] {
  const roles = crew.filter(isAble).map(({ role }) => role);
  return roles.length ? [...roles, 'pedestrian'] : [];
}

/** Its own firer, or else whoever is best placed to take over. */
export function usualFirer(vehicle: Vehicle, { role, weapon, mount }: LiveArm): Role | undefined {
  return ([role, 'gunner', 'passenger', 'driver'] as const).find(
    (each) => ableRoles(vehicle).includes(each) && !whyNotFiredBy(each, ARMAMENTS[weapon], mount),
  );
}

/** A weapon's owner fires it if that fits the role. Otherwise it is whoever in the role is fittest. */
export function isFirerWounded({ crew }: Vehicle, { place }: LiveArm, role: Role): boolean {
  const able = crew.filter((person) => isAble(person) && (role === 'pedestrian' || person.role === role));
  const owner = able.find(({ name }) => name === place);
  return owner ? isWounded(owner) : able.length > 0 && able.every(isWounded);
}

export const canSpareTwoLoaders = ({ crew }: Vehicle): boolean =>
  crew.filter((person) => isAble(person) && person.role !== 'driver').length > 1;

/** Why a weapon cannot be used. */
export function troubleWith(vehicle: Vehicle, arm: LiveArm): string | false {
  if (arm.damagePoints === 0) return 'Destroyed';
  if (usesAmmunition(ARMAMENTS[arm.weapon]) && !arm.shots) return 'Empty';
  if (!usualFirer(vehicle, arm)) return 'Nobody can use it';
  return arm.reloadLeft > 0 && `Reloading, ${counted(arm.reloadLeft, 'turn')}`;
}

const swungTooFar = ({ facing, startFacing }: LiveArm): Remark | false =>
  !!facing &&
  !!startFacing &&
  Math.abs(FACINGS.indexOf(facing) - FACINGS.indexOf(startFacing)) === 2 &&
  warn(`A ring turns only 90 degrees a turn, and this one began at the ${startFacing}.`, 'rule:ring-mount');

/** The rules that using this weapon now would break. */
export function warningsFor({ arms, crew }: Vehicle, arm: LiveArm): Remark[] {
  const isSplitWithRing = (other: LiveArm): boolean =>
    other !== arm && other.hasFired && !!other.facing && !!arm.facing && [arm.mount, other.mount].includes('ring');
  const hasOneGunner = crew.filter((person) => isAble(person) && person.role === 'gunner').length === 1;
  return [
    arm.hasFired && warn(`${ARMAMENTS[arm.weapon].name} has already been used this turn.`, 'ruling:rate-of-fire'),
    !arm.hasFired &&
      arms.filter(({ hasFired }) => hasFired).length >= crew.filter(isAble).length &&
      warn('Everyone aboard has already attacked this turn.', 'ruling:rate-of-fire'),
    hasOneGunner &&
      arms.some(isSplitWithRing) &&
      warn('The gunner in a ring mount can fire no other mounted weapon.', 'rule:ring-mount'),
    swungTooFar(arm),
  ].filter((each) => each !== false);
}

const withArm = (fight: Fight, { id, arms }: Vehicle, index: number, changes: Partial<LiveArm>): Fight =>
  withVehicle(fight, id, { arms: changedAt(arms, index, changes) });

const aboutArm = (
  id: number,
  index: number,
  change: (vehicle: Vehicle, arm: LiveArm) => Change<Fight>,
): Change<Fight> =>
  about(id, (vehicle) => {
    const arm = vehicle.arms[index];
    return arm ? change(vehicle, arm) : () => ({ refusal: `${vehicle.name} no longer has that weapon.` });
  });

export const swing = (id: number, index: number, facing: Facing): Change<Fight> =>
  aboutArm(
    id,
    index,
    (vehicle, arm) => (fight) =>
      changed(
        withArm(fight, vehicle, index, { facing }),
        quietly(`${vehicle.name} swings its ring to the ${facing}.`),
        swungTooFar({ ...arm, facing }),
      ),
  );

/** Spends a shot, and goes on to what it does. */
const use = (id: number, index: number, effect: (vehicle: Vehicle, arm: LiveArm) => Change<Fight>): Change<Fight> =>
  aboutArm(id, index, (vehicle, arm) => (fight, choices) => {
    const trouble = troubleWith(vehicle, arm);
    if (trouble) return { refusal: `${ARMAMENTS[arm.weapon].name}: ${trouble.toLowerCase()}.` };
    const spent = { shots: Math.max(0, arm.shots - 1), hasFired: true };
    const done = about(id, (now) => effect(now, arm))(withArm(fight, vehicle, index, spent), choices);
    return 'refusal' in done ? done : changed(done.state, ...done.remarks, ...warningsFor(vehicle, arm));
  });

export const dropSpikes = (id: number, index: number): Change<Fight> =>
  use(
    id,
    index,
    ({ name }) =>
      (fight) =>
        changed(fight, `${name} drops spikes.`),
  );

export interface Attack {
  readonly shot: Shot;
  readonly isHit: boolean;
  /** Left out for something with no card. */
  readonly targetId?: number;
  readonly hasTwoLoaders?: boolean;
}

function aimOf(shot: Shot): Aim | undefined {
  const { target } = shot;
  if (isVehicle(target)) return shot.isAtOccupant ? 'occupant' : shot.targetArc;
  if (target === 'ground' || target === 'building') return undefined;
  return isTire(target) ? 'tire' : 'pedestrian';
}

function targetText(shot: Shot, name = 'its target'): string {
  if (isTire(shot.target)) return `a tire of ${name}`;
  if (isVehicle(shot.target)) return shot.isAtOccupant ? `someone in ${name}` : name;
  return { pedestrian: 'a pedestrian', prone: 'a pedestrian', ground: 'the ground', building: 'a building' }[
    shot.target
  ];
}

export const fire = (id: number, index: number, { shot, isHit, targetId, hasTwoLoaders }: Attack): Change<Fight> =>
  use(id, index, (vehicle, arm) => (fight, choices) => {
    const result = resolveShot(shot, choices);
    const { refusal, damage, mayDouble } = result;
    if (refusal) return { refusal };
    if (!ableRoles(vehicle).includes(shot.role))
      return { refusal: `${vehicle.name} has no ${shot.role} able to fire.` };
    if (isHit && verdictOn(result, null) === false)
      return { refusal: `It cannot hit: it needs ${result.needed.value}.` };
    const { name, reloadTurns = 0 } = ARMAMENTS[arm.weapon];
    const isShared = arm.weapon === 'av-crossbow' && hasTwoLoaders;
    if (isShared && vehicle.crew.filter(isAble).length < 2)
      return { refusal: `${vehicle.name} has only one person able to reload.` };
    const reloadLeft = isShared ? AV_CROSSBOW_RELOAD_TURNS_FOR_TWO : reloadTurns;
    const breaks = isHit && result.breaks;
    const target = vehicleOf(fight, targetId);
    const aim = aimOf(shot);
    const hits =
      isHit && target && aim
        ? [dueFor(target.id, { kind: 'hit', blow: blowOf(shot.weapon, damage), mayDouble, aim })]
        : [];
    const whom = targetText(shot, target?.name);
    return changed(
      withArm({ ...fight, due: [...fight.due, ...hits] }, vehicle, index, {
        reloadLeft,
        ...(breaks && { damagePoints: 0 }),
      }),
      hitting(
        say(`${vehicle.name}: ${name} ${isHit ? `hits ${whom} for ${damageText(damage)}` : `misses ${whom}`}.`),
        id,
        hits[0]?.vehicleId,
      ),
      breaks && say('The pike breaks.', 'rule:pike'),
    );
  });
