import { d10 } from '@/core/dice';
import { PERCENTILE, trafficAppears, trafficRow } from '../traffic/generating-traffic';
import { ON_FOOT } from '../vehicle/people';
import { say } from '@/core/change';
import { choose, roll, type Procedure } from '@/core/procedure';
import { vehicleFromTraffic, type TrafficId } from '../vehicle/from-traffic';
import type { Vehicle } from '../vehicle/vehicle';
import { join, MOST_CARS, type Car, type Fight } from './fight';

export const BACKUP = { rounds: 5, cruisers: 2 } as const;
const BICYCLE_MPH = 35;

export function* arrive(fight: Fight, vehicle: Vehicle, mph = 0): Procedure {
  const car = join(fight, vehicle, mph);
  const refusal = `${vehicle.name} is left out: the tracker holds ${MOST_CARS} vehicles.`;
  yield say(car ? `${car.name} joins${mph ? ` at ${mph} mph` : ''}.` : refusal, 'rule:game-round');
}

export function* leave(fight: Fight, car: Car): Procedure {
  fight.cars = fight.cars.filter((other) => other !== car);
  fight.due = fight.due.filter(({ carId }) => carId !== car.id);
  yield say(`${car.name} leaves the game.`, 'rule:game-round');
}

/** Traffic keeps to the speed limit if it can. */
export function arriveAsTraffic(fight: Fight, id: TrafficId): Procedure {
  const vehicle = vehicleFromTraffic(id);
  const own: Partial<Record<TrafficId, number>> = { pedestrian: ON_FOOT.walkMph[0], bicycle: BICYCLE_MPH };
  return arrive(fight, vehicle, Math.min(fight.speedLimitMph, own[id] ?? vehicle.topMph));
}

export function* rollTraffic(fight: Fight): Procedure {
  const amount = fight.trafficAmount;
  if (
    !trafficAppears(
      yield* roll('traffic', `Traffic appears on less than ${amount}`, 'rule:generating-traffic', d10(1)),
      amount,
    )
  )
    return;
  const percentile = yield* roll(
    'kind',
    'Which traffic? Tens, then ones; 00 is 100',
    'rule:generating-traffic',
    PERCENTILE,
  );
  yield* arriveAsTraffic(fight, trafficRow(percentile).id);
}

export function* callBackup(fight: Fight): Procedure {
  if (
    yield* choose('backup', 'Police backup is due', 'rule:the-law', [`Add ${BACKUP.cruisers} cruisers`, 'Call it off'])
  )
    fight.backupRounds = null;
  else for (let i = 0; i < BACKUP.cruisers; i++) yield* arriveAsTraffic(fight, 'police-cruiser');
}
