import { hitting, quietly, warn, type Change } from '@/core/change';
import { dueFor } from '@/core/due';
import { deed } from '../fight/deed';
import { comingCheck, type Fight } from '../fight/fight';
import { harmText, type Owed } from './secret';

/** Far more than one game brings. */
export const REMEMBERED_HITS = 500;

/** The harm is part of it, because a shot that is undone and rolled again has the same serial. */
const markOf = ({ serial, harm }: Owed): string => `${serial} ${harmText(harm)}`;

export const isTaken = ({ takenHits = [] }: Fight, owed: Owed): boolean => takenHits.includes(markOf(owed));

/** Harm from a rival's phone, to the real car. Whatever has been taken before is left out. */
export const takeOwed = (carId: number, all: readonly Owed[], fromId?: number): Change<Fight> =>
  deed(carId, (car, fight) => {
    const { name, isDestroyed } = car;
    const fresh = [...new Map(all.map((owed) => [markOf(owed), owed])).values()].filter(
      (owed) => !isTaken(fight, owed),
    );
    if (!fresh.length) return { refusal: 'That damage has already been applied.' };
    if (isDestroyed) return { refusal: `${name} is already destroyed.` };
    fight.takenHits = [...(fight.takenHits ?? []), ...fresh.map(markOf)].slice(-REMEMBERED_HITS);
    fight.due.unshift(...fresh.map(({ harm }) => dueFor(carId, harm)));
    const crashes = fresh.filter(({ harm }) => harm.kind === 'crash');
    comingCheck(car).hazards.push(...crashes.map(() => 'obstacle' as const));
    const text = `From another phone, for ${name}: ${fresh.map(({ harm }) => harmText(harm)).join('; ')}.`;
    return [
      hitting(quietly(text), fromId, carId),
      crashes.length > 0 && warn(`Set ${name}’s speed after the collision.`, 'rule:collisions'),
    ];
  });

export const passedOn = (carId: number): Change<Fight> =>
  deed(carId, ({ secret }) => {
    if (secret) secret.owed = [];
    return [];
  });
