import { diceText } from '@/core/dice';
import { counted, figure } from '@/core/format';
import { readingOf, type Choices } from '@/core/switches';
import { LOCATION_FOUR } from '../combat/hit-locations';
import { damageHazard } from '../driving/hazards';
import { aftermath, leftOnRoad, lostDriver } from '../combat/aftermath';
import { canIgnite, isExplosionDue, rollExplosion } from '../combat/burning';
import { takeCrash } from '../driving/crash-damage';
import { takeHit, takeWheelHit } from '../combat/damage';
import { fireNumber } from '../combat/fire';
import { weaponDamage } from '../combat/firearms';
import { say } from '@/core/change';
import { choose, roll, type Procedure } from '@/core/procedure';
import { burstAt, layWreckage } from '../road/marks';
import type { Side } from '../vehicle/sides';
import { has, isIntact } from '../vehicle/vehicle';
import { comingCheck, rearmed, type Car, type Fight, type Strike, type Upsets } from './fight';
import { forceSpeed } from './speed';
import { tollOf } from './toll';

const livingCrew = ({ crew }: Car): number => crew.filter(isIntact).length;

function* wreck(car: Car): Procedure {
  if (car.mph) yield say('The wreck stops dead.', 'ruling:wrecks');
  forceSpeed(car, 0);
  Object.assign(car, { startMph: 0, isBurning: false, fireNumber: 0, flames: 0, aimRounds: null });
}

interface Harm {
  /** Gives back the points taken. */
  readonly damage: Procedure<number>;
  readonly check: Upsets;
  /** Only a weapon's damage leaves debris. */
  readonly isWeapon?: boolean;
  /** A fire makes its own explosion roll. */
  readonly isFire?: boolean;
}

function* takeHarm(before: Car, car: Car, { damage, check, isWeapon, isFire }: Harm): Procedure<number> {
  const points = yield* damage;
  check.damageTurns += damageHazard(car.roundDamage + points) - damageHazard(car.roundDamage);
  car.roundDamage += points;
  if (lostDriver(before, car)) check.hazards.push('driverOut');
  yield* aftermath(before, car, { weaponPoints: isWeapon ? points : 0, roundPoints: points && car.roundDamage });
  if (isExplosionDue(before, car) && !car.hasRolledExplosion && !isFire) {
    car.hasRolledExplosion = true;
    yield* rollExplosion(car);
  }
  return isWeapon ? points : 0;
}

/** Each part's line goes to the log alone, unless it tells how the vehicle was destroyed. */
function* inDetail<Result>(car: Car, procedure: Procedure<Result>): Procedure<Result> {
  let step = procedure.next();
  while (!step.done) {
    const { value } = step;
    step = procedure.next(yield value.kind === 'remark' && !car.isDestroyed ? { ...value, tone: 'quiet' } : value);
  }
  return step.value;
}

/** Applies damage of any kind, then keeps the books on all that follows from it. */
export function* suffer(fight: Fight, car: Car, harm: Harm): Procedure {
  const before = structuredClone(car);
  const leaves = leftOnRoad(before, car, yield* inDetail(car, takeHarm(before, car, harm)));
  if (leaves && !before.isDestroyed) layWreckage(fight, car, leaves);
  if (car.isDestroyed) yield* wreck(car);
  else yield tollOf(before, car, leaves);
  if (has(car, 'police') && livingCrew(car) < livingCrew(before) && !fight.isOfficerDown) {
    fight.isOfficerDown = true;
    car.weapons = rearmed(car).weapons;
    fight.cars = fight.cars.map(rearmed);
    yield say('An officer is dead: all police now have assault rifles and +1 to hit.', 'rule:the-law');
  }
}

export function* addFlames(car: Car, flames: number, canCatch: boolean): Procedure {
  if (!flames || car.isDestroyed || car.size === 'person') return;
  if (!canCatch) {
    yield say('Fireproofing keeps the flames off.', 'rule:fire#fireproofing');
    return;
  }
  car.flames += flames;
  const number = fireNumber(car.fireNumber, car.flames).value;
  yield say(`${counted(flames, 'flame weapon')}: the fire number is ${number}, rolled as the round ends.`, 'rule:fire');
}

function* strikeWheel(car: Car, { wheel, laser }: Strike, points: number): Procedure<number> {
  const names = car.wheels.map(({ name }) => name);
  if (!names.length) return points;
  const index = wheel ?? (yield* choose('wheel', 'Which wheel?', 'rule:to-hit#size', names));
  return yield* takeWheelHit(car, index, { points, laser }, true);
}

export const onThe = (place: Side | 'wheel'): string =>
  place === 'wheel' ? 'on a wheel' : `on the ${place === 'under' ? 'underbody' : place}`;

export function* rollDamage({ damage: dice }: Strike): Procedure<number> {
  return weaponDamage(dice.count ? yield* roll('damage', `Damage, ${diceText(dice)}`, 'rule:damage', dice) : dice.plus);
}

/** An aimed weapon fires after the control check, so its damage counts in the next one. */
export function* takeStrike(fight: Fight, car: Car, strike: Strike, choices: Choices): Procedure {
  const location = readingOf(LOCATION_FOUR, choices);
  const { place, flames, burst } = strike;
  const points = yield* rollDamage(strike);
  yield say(`${car.name} is hit for ${figure(points)} ${onThe(place)}.`, 'rule:damage');
  const damage =
    place === 'wheel' ? strikeWheel(car, strike, points) : takeHit(car, { ...strike, side: place, points }, location);
  yield* suffer(fight, car, { damage, check: car.nextCheck, isWeapon: true });
  yield* addFlames(car, flames, canIgnite(car, place));
  if (burst) yield* burstAt(fight, car);
}

export function* takeImpact(fight: Fight, car: Car, side: Side, points: number): Procedure {
  yield say(`${car.name} takes ${figure(points)} ${onThe(side)}.`, 'rule:collisions');
  yield* suffer(fight, car, { damage: takeCrash(car, side, points), check: comingCheck(car) });
}
