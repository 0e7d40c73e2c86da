import { quietly, say, warn, type Change } from '@/core/change';
import { counted } from '@/core/format';
import { choose, type Procedure } from '@/core/procedure';
import { LANE_CHANGES } from '../driving/maneuvers';
import { deed } from '../fight/deed';
import { comingCheck, type Car, type Fight } from '../fight/fight';
import { whyCannotDrive } from '../fight/pedals';
import { hasLane, placeOf, withPlace } from './road';

const wayText = (left: number): string => (left > 0 ? 'left' : 'right');

/** Moves a vehicle in a draft that many lanes to its own left. False if the road is not so wide. */
function shift(fight: Fight, car: Car, left: number): boolean {
  const place = placeOf(fight.road, car.id);
  const lane = place ? place.lane + place.heading * left : 0;
  if (!fight.road || !hasLane(fight.road, lane)) return false;
  fight.road = withPlace(fight.road, car.id, () => ({ lane }));
  return true;
}

/** One lane to the driver's left, or with −1 to the right. A second makes it a double, and one back takes it back. */
export const changeLane = (carId: number, left: 1 | -1): Change<Fight> =>
  deed(carId, (car, fight) => {
    const why = whyCannotDrive(car) || (!car.mph && 'is not moving');
    if (why) return { refusal: `${car.name} ${why}. Tap the road to overrule that.` };
    const check = comingCheck(car);
    const lanes = (check.lanes ?? 0) + left;
    if (Math.abs(lanes) > LANE_CHANGES.length)
      return { refusal: `No maneuver crosses more than ${LANE_CHANGES.length} lanes.` };
    if (!shift(fight, car, left)) return { refusal: `${car.name} has no lane to its ${wayText(left)}.` };
    check.lanes = lanes;
    return [
      quietly(`${car.name} moves a lane to its ${wayText(left)}.`),
      car.hasChecked && warn(`${car.name} has made its check, so this joins the next.`, 'rule:game-round'),
    ];
  });

/** A move across the road whose direction is still to be found: by chance in a skid, and otherwise by the driver. */
export function* swerve(fight: Fight, car: Car, lanes: number, isSkid: boolean): Procedure {
  if (!placeOf(fight.road, car.id)) return;
  const cite = isSkid ? 'rule:table-two' : 'rule:maneuvering';
  const left = (yield* choose(
    'way',
    isSkid ? 'Which way does it slide?' : 'Which way?',
    cite,
    ['Left', 'Right'],
    isSkid,
  ))
    ? -lanes
    : lanes;
  yield shift(fight, car, left)
    ? say(`It moves ${counted(lanes, 'lane')} to its ${wayText(left)}.`, cite)
    : warn(`${car.name} leaves the road: roll on Table Three.`, 'rule:table-three');
}
