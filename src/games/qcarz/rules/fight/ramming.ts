import { figure } from '@/core/format';
import { contactSide, IMPACTS, type Impact, type Party } from '../driving/collisions';
import { say } from '@/core/change';
import { type Procedure } from '@/core/procedure';
import type { Side } from '../vehicle/sides';
import { OPPOSITE } from '../vehicle/vehicle';
import { dueFor, type Car, type Fight } from './fight';
import { comingCheck } from './hits';
import { interrupt } from './settle';
import { forceSpeed } from './speed';

export interface Ram {
  readonly impact: Impact;
  /** Absent for an object, or a vehicle that is not on the record sheet. */
  readonly targetId?: number;
  /** The side of the target that is struck in a T-bone or a sideswipe; with no target, the rammer's own. */
  readonly flank: 'left' | 'right';
  readonly takes: Readonly<Record<Party, number>>;
  readonly mph: Readonly<Record<Party, number>>;
  readonly isReversing: Readonly<Record<Party, boolean>>;
  readonly pushedBack?: Party;
}

export function* ram(
  fight: Fight,
  rammer: Car,
  { impact, targetId, flank, takes, mph, isReversing, pushedBack }: Ram,
): Procedure {
  const target = fight.cars.find(({ id }) => id === targetId);
  const { name } = IMPACTS[impact];
  const [a, b] = [contactSide(impact, 'a', isReversing.a), contactSide(impact, 'b', isReversing.b)];
  const ownFlank = target ? OPPOSITE[flank] : flank;
  const sides: Record<Party, Side> = { a: a === 'left' ? ownFlank : a, b: b === 'left' ? flank : b };
  const parties = [{ car: rammer, key: 'a' } as const, ...(target ? [{ car: target, key: 'b' } as const] : [])];
  for (const { car, key } of parties) {
    forceSpeed(car, mph[key]);
    if (key === pushedBack && car.mph) Object.assign(car, { mph: -car.mph, startMph: -car.startMph });
    comingCheck(car).hazards.push('obstacle');
  }
  const speeds = parties.map(({ car }) => figure(car.mph)).join(' and ');
  yield say(`${name}: ${rammer.name} into ${target?.name ?? 'an object'}, leaving ${speeds} mph.`, 'rule:collisions');
  const crashes = parties.map(({ car, key }) =>
    dueFor(car.id, { kind: 'crash', side: sides[key], points: takes[key] }),
  );
  interrupt(fight, crashes);
}
