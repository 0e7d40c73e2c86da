import { changed, say, warn, type Change } from '@/core/change';
import { readingOf } from '@/core/switches';
import { FULL_ACCELERATION } from '../driving/acceleration';
import { driveLine, driveOneSecond, type Driven, type Move } from '../driving/drive';
import { TWO_TIRES } from '../driving/steering';
import { figuresOf, isCoasting, usesOf, type Card } from '../vehicle/card';
import { diceOf, memberOf } from '../vehicle/crew';
import { spent } from './supplies';
import { toCar, type Race, type Task } from './race';

export function drivenOf(card: Card): Driven {
  const { kmh, carried, impact, gyro, slopeBonus } = card;
  const driver = memberOf(card.crew, 'driver');
  return {
    ...figuresOf(card),
    ...{ kmh, carried, impact, gyro, slopeBonus },
    drivingDice: driver ? diceOf(driver, 'driving') : null,
    isCoasting: isCoasting(card),
    nitroLeft: usesOf(card, 'nitroglycerine'),
  };
}

export const drive = (id: number, move: Move): Change<Race> =>
  toCar(id, (card, choices) => {
    const plan = { ...move, ...drivenOf(card) };
    const second = driveOneSecond(plan, readingOf(FULL_ACCELERATION, choices));
    if ('refusal' in second) return second;
    if (second.awaited) return { refusal: `${card.name} still has a die to roll.` };
    const tasks: Task[] = [];
    if (move.nitro) tasks.push({ kind: 'mishap', mishap: 'nitroglycerine' });
    if (second.result === TWO_TIRES) tasks.push({ kind: 'mishap', mishap: 'two-tires' });
    const after: Card = {
      ...(move.nitro ? spent(card, 'nitroglycerine') : card),
      kmh: second.speedAfter.value,
      carried: second.hazard.value,
      impact: 0,
      steering: second.raw,
      wet: move.wet,
      hasDriven: true,
    };
    const again = card.hasDriven && warn(`${card.name} has already driven this second.`, 'rule:accelerating');
    return { ...changed(after, say(`${card.name}: ${driveLine(plan, second)}`), again), tasks };
  });
