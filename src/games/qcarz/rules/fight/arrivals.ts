import type { Start } from '../road/moving';
import { ON_FOOT } from '../vehicle/people';
import { changed, say, type Change, type Remark } from '@/core/change';
import { TRAFFIC_IDS, vehicleFromTraffic, type TrafficId } from '../vehicle/from-traffic';
import type { Vehicle } from '../vehicle/vehicle';
import { deed, draft } from './deed';
import { MOST_CARS, type Fight } from './fight';
import { joinEmpty } from './passengers';

export const BICYCLE_MPH = 35;

function enter(fight: Fight, vehicle: Vehicle, mph: number, start?: Start): Remark {
  const car = joinEmpty(fight, vehicle, mph, start);
  const refusal = `${vehicle.name} is left out: the tracker holds ${MOST_CARS} vehicles.`;
  return say(car ? `${car.name} joins${mph ? ` at ${mph} mph` : ''}.` : refusal, 'rule:game-round');
}

/** Traffic keeps to the speed limit if it can. */
export function enterAsTraffic(fight: Fight, id: TrafficId, start?: Start): Remark {
  const vehicle = vehicleFromTraffic(id);
  const own: Partial<Record<TrafficId, number>> = { pedestrian: ON_FOOT.walkMph[0], bicycle: BICYCLE_MPH };
  return enter(fight, vehicle, Math.min(fight.speedLimitMph, own[id] ?? vehicle.topMph), start);
}

export const arrive =
  ({ id, vehicle }: { readonly id: string; readonly vehicle: Vehicle }): Change<Fight> =>
  (before) => {
    const fight = draft(before);
    const traffic = TRAFFIC_IDS.find((each) => each === id);
    return changed(fight, traffic ? enterAsTraffic(fight, traffic) : enter(fight, vehicle, 0));
  };

export const leave = (carId: number): Change<Fight> =>
  deed(carId, (car, fight) => {
    fight.cars = fight.cars.filter((other) => other !== car);
    if (fight.road) fight.road = { ...fight.road, places: fight.road.places.filter(({ id }) => id !== carId) };
    fight.due = fight.due.filter(({ vehicleId }) => vehicleId !== carId);
    return [say(`${car.name} leaves the game.`, 'rule:game-round')];
  });
