import { changed, colliding, quietly, say, type Change } from '@/core/change';
import { dueFor } from '@/core/due';
import { figure } from '@/core/format';
import { readingOf } from '@/core/switches';
import {
  collisionResult,
  contactSide,
  HEAD_ON,
  IMPACTS,
  PARTIES,
  whyNoCollision,
  type Collision,
  type CollisionRolls,
  type Party,
} from '../driving/collisions';
import { afterCollision } from '../road/colliding';
import { draft } from './deed';
import { comingCheck, type Fight } from './fight';
import { forceSpeed } from './speed';

export interface Ram {
  readonly collision: Collision;
  readonly rolls: CollisionRolls;
}

/** `ids` leaves out an object, or a vehicle that has no card. */
export const ram =
  (ids: Partial<Record<Party, number>>, { collision, rolls }: Ram): Change<Fight> =>
  (before, choices) => {
    const refusal = whyNoCollision(collision);
    if (refusal) return { refusal };
    const { takes, mph, pushedBack } = collisionResult(collision, rolls, readingOf(HEAD_ON, choices));
    const fight = draft(before, ids.a, ids.b);
    const isObject = collision.objectHits !== undefined;
    const parties = (isObject ? PARTIES.slice(0, 1) : PARTIES).flatMap((party) =>
      fight.cars.filter(({ id }) => id === ids[party]).map((car) => ({ car, party })),
    );
    if (fight.road && ids.a && ids.b && !isObject) fight.road = afterCollision(fight.road, ids.a, ids.b);
    for (const { car, party } of parties) {
      forceSpeed(car, mph[party]);
      const isBackward = !!collision[party].isReversing !== (party === pushedBack);
      if (car.mph && car.mph < 0 !== isBackward) Object.assign(car, { mph: -car.mph, startMph: -car.startMph });
      comingCheck(car).hazards.push('obstacle');
    }
    fight.due.unshift(
      ...parties.map(({ car, party }) =>
        dueFor(car.id, { kind: 'crash', side: contactSide(collision, party), points: takes[party].value }),
      ),
    );
    const name = (of: Party): string =>
      parties.find(({ party }) => party === of)?.car.name ?? (isObject && of === 'b' ? 'an object' : 'another vehicle');
    const speeds = parties.map(({ party }) => figure(mph[party])).join(' and ');
    const pushed = pushedBack ? `, with ${name(pushedBack)} pushed back` : '';
    const text = `${IMPACTS[collision.impact].name}: ${name('a')} into ${name('b')}, leaving ${speeds} mph${pushed}.`;
    // The cards show the new speeds, and each car has a line of its own to come.
    const remark = pushedBack ? say(text, 'rule:collisions') : quietly(text);
    return changed(fight, colliding(remark, ids.a, isObject ? undefined : ids.b));
  };
