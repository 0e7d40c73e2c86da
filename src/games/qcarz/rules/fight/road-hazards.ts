import { d10, diceText, type Dice } from '@/core/dice';
import { canIgnite } from '../combat/burning';
import { SPECIAL_AMMO } from '../combat/ammunition';
import { BLAST, blastWarning, takeHit, takeWheelHit } from '../combat/damage';
import { DROPPED_DAMAGE } from '../combat/dropped-weapons';
import { weaponDamage } from '../combat/firearms';
import { HAZARDS } from '../driving/hazards';
import { readingOf, type Choices } from '@/core/switches';
import { LOCATION_FOUR, type LocationReading } from '../combat/hit-locations';
import { say } from '@/core/change';
import { choose, roll, type Procedure } from '@/core/procedure';
import { SIDE_NAMES, SIDES, type Side } from '../vehicle/sides';
import { turnText } from '../driving/turns';
import { isIntact } from '../vehicle/vehicle';
import { comingCheck, ROAD_HAZARDS, type Car, type Fight, type RoadHazard } from './fight';
import { addFlames, suffer } from './hits';

/** A weapon does at least 1 to each wheel, but a spin or a roll may do nothing. */
export function* damageWheels(car: Car, dice: Dice, isWeapon: boolean): Procedure<number> {
  let total = 0;
  for (const [i, wheel] of car.wheels.entries()) {
    if (!isIntact(wheel)) continue;
    const rolled = yield* roll(wheel.name, `${wheel.name} takes ${diceText(dice)}`, 'ruling:minimum-damage', dice);
    const points = isWeapon ? weaponDamage(rolled) : Math.max(0, rolled);
    yield* takeWheelHit(car, i, { points }, false);
    total += points;
  }
  return total;
}

function* blow(car: Car, side: Side, dice: Dice, burst: boolean, reading: LocationReading): Procedure<number> {
  const points = yield* roll(`damage ${side}`, `${car.armor[side].name} takes ${diceText(dice)}`, 'rule:damage', dice);
  return yield* takeHit(car, { side, points, burst }, reading);
}

function* weaponDamageOf(car: Car, hazard: RoadHazard, side: Side, reading: LocationReading): Procedure<number> {
  if (hazard === 'spikes') return yield* damageWheels(car, DROPPED_DAMAGE.spikesWheel, true);
  if (hazard === 'claymore') return yield* blow(car, side, DROPPED_DAMAGE.claymore, true, reading);
  if (hazard === 'mine') {
    const wheels = yield* damageWheels(car, DROPPED_DAMAGE.mineWheel, true);
    return wheels + (yield* blow(car, 'under', DROPPED_DAMAGE.mineUnder, true, reading));
  }
  if ((yield* roll('escape', `It escapes the burst on 1–${BLAST.safeOn}`, 'rule:burst-effect', d10(1))) > BLAST.safeOn)
    return yield* blow(car, side, BLAST.dice, false, reading);
  yield say('It is unharmed.', 'rule:burst-effect');
  return 0;
}

const CLAYMORE_SIDES = SIDES.filter((side) => side !== 'top');

/** The road does not record how a claymore was set, so its owner can keep that secret until now. */
export function* claymoreSide(): Procedure<Side> {
  const names = CLAYMORE_SIDES.map((side) => SIDE_NAMES[side]);
  const place = yield* choose('side', 'Which side was the claymore set for?', 'rule:dropped-weapons', names);
  return CLAYMORE_SIDES[place] ?? 'under';
}

export function* crossClaymore(fight: Fight, car: Car, choices: Choices): Procedure {
  yield* cross(fight, car, { hazard: 'claymore', side: yield* claymoreSide() }, choices);
}

/** `side` matters only to a claymore or a nearby burst. */
export function* cross(
  fight: Fight,
  car: Car,
  { hazard, side }: { hazard: RoadHazard; side: Side },
  choices: Choices,
): Procedure {
  const heading = `${car.name}: ${ROAD_HAZARDS[hazard].toLowerCase()}`;
  const check = hazard === 'blast' ? car.nextCheck : comingCheck(car);
  const id = hazard === 'flaming-oil' ? 'oil' : hazard;
  if (id === 'oil' || id === 'debris' || id === 'obstacle') {
    check.hazards.push(id);
    yield say(`${heading}, which adds ${turnText(HAZARDS[id].turn)} to its check.`, 'rule:hazards');
    const flames = hazard === 'flaming-oil' ? (SPECIAL_AMMO.acfo.flames ?? 0) : 0;
    yield* addFlames(car, flames, canIgnite(car, 'under') || canIgnite(car, 'wheel'));
  } else if (id === 'paint') {
    car.isPainted = true;
    yield say(`${heading}, so it shoots as if at night from now on.`, 'rule:dropped-weapons');
  } else {
    yield say(`${heading}.`, id === 'blast' ? 'rule:burst-effect' : 'rule:dropped-weapons');
    yield* suffer(fight, car, {
      damage: weaponDamageOf(car, id, side, readingOf(LOCATION_FOUR, choices)),
      check,
      isWeapon: true,
    });
    // It goes off part way through the moves, when the road cannot say who was near.
    if (id === 'mine' || id === 'claymore') yield blastWarning();
  }
}
