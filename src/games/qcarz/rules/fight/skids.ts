import { d10, diceText } from '@/core/dice';
import { figure, signed } from '@/core/format';
import { roundNearest } from '@/core/round';
import { tableFour } from '../driving/collisions';
import { say } from '@/core/change';
import { choose, happens, roll, type Procedure } from '@/core/procedure';
import { swerve } from '../road/lane-changes';
import type { Side } from '../vehicle/sides';
import { ROLLOVER, SPIN } from '../driving/spins-and-rolls';
import {
  REROLL_TEXT,
  TABLE_TWO,
  TABLE_TWO_DICE,
  tableTwoModifier,
  tableTwoResult,
  type LossOfControl,
} from '../driving/table-two';
import { hasDriver, isIntact } from '../vehicle/vehicle';
import { comingCheck, type Car, type Fight } from './fight';
import { onThe, suffer, takeImpact } from './hits';
import { damageWheels } from './road-hazards';
import { forceSpeed, sidesRolled, slow } from './speed';

const TUMBLES: readonly { readonly name: string; readonly landings: readonly Side[] }[] = [
  { name: 'In a turn, onto its left', landings: ['left', 'top', 'right', 'under'] },
  { name: 'In a turn, onto its right', landings: ['right', 'top', 'left', 'under'] },
  { name: 'Going straight, end over end', landings: ['front', 'top', 'back', 'under'] },
];

/** Table Four at Collision Modifier 1, for the car's own speed. */
function* scrape(fight: Fight, car: Car, side: Side, share: number): Procedure {
  const dice = tableFour(Math.abs(car.mph));
  if (!dice.count) return;
  const prompt = `${share < 1 ? 'Half of ' : ''}${diceText(dice)} ${onThe(side)}`;
  yield* takeImpact(
    fight,
    car,
    side,
    roundNearest(share * (yield* roll(`scrape ${side}`, prompt, 'ruling:rollover-damage', dice))),
  );
}

export const drag = (fight: Fight, car: Car): Procedure => scrape(fight, car, 'under', 1);

function* land(fight: Fight, car: Car): Procedure {
  if (!car.landings.length) {
    const names = TUMBLES.map(({ name }) => name);
    car.landings = [
      ...(TUMBLES[yield* choose('tumble', 'How does it roll?', 'rule:table-two', names)]?.landings ?? []),
    ];
  }
  const [side, ...rest] = car.landings;
  if (!side || car.isDestroyed) return;
  car.landings = [...rest, side];
  if ((side === 'top' || side === 'under') && Math.abs(car.mph) > ROLLOVER.vaultsOverMph) return;
  if (side === 'under' && car.wheels.some(isIntact))
    yield* suffer(fight, car, { damage: damageWheels(car, ROLLOVER.wheelDamage, false), check: comingCheck(car) });
  else yield* scrape(fight, car, side, 0.5);
}

export function* rollOn(fight: Fight, car: Car): Procedure {
  if (car.motion !== 'rolling') return;
  slow(car, ROLLOVER.mphLost);
  yield say(
    car.mph ? `${car.name} rolls on at ${figure(car.mph)} mph.` : `${car.name} comes to rest.`,
    'rule:table-two',
  );
  for (let side = sidesRolled(car); side > 0; side--) yield* land(fight, car);
}

export function* spinOn(car: Car): Procedure {
  if (car.motion !== 'spinning') return;
  if (
    hasDriver(car) &&
    (yield* happens(
      'spin',
      `The spin ends on 1–${SPIN.recoversOn}`,
      'rule:table-two',
      d10(1),
      (face) => face <= SPIN.recoversOn,
    ))
  ) {
    car.motion = 'driving';
    yield say(`${car.name} comes out of the spin, facing forward.`, 'rule:table-two');
    return;
  }
  slow(car, SPIN.mphLost);
  yield say(
    car.mph ? `${car.name} spins on at ${figure(car.mph)} mph.` : `${car.name} spins to a stop.`,
    'rule:table-two',
  );
}

export function* slideToStop(car: Car): Procedure {
  forceSpeed(car, 0);
  yield say('The maneuver brings it to a stop.', 'rule:maneuvering');
}

function* sufferLoss(fight: Fight, car: Car, { id, name, aimModifier, mphLost, effect }: LossOfControl): Procedure {
  yield say(`${car.name}: ${name.toLowerCase()}. ${effect}`, 'rule:table-two');
  if ((id === 'spin' && car.motion !== 'driving') || (id === 'roll' && car.motion === 'rolling'))
    yield say(`It is already ${car.motion}.`, 'rule:table-two');
  else if (id === 'spin') {
    car.motion = 'spinning';
    yield* suffer(fight, car, { damage: damageWheels(car, SPIN.wheelDamage, false), check: comingCheck(car) });
  } else if (id === 'roll') {
    car.landings = [];
    car.motion = 'rolling';
    yield* land(fight, car);
  } else if (aimModifier) {
    car.skid = Math.min(car.skid, aimModifier);
    slow(car, mphLost);
    yield say(
      `${signed(aimModifier)} to hit this round${mphLost ? `, and ${mphLost} mph slower` : ''}.`,
      'rule:table-two',
    );
    if (id === 'heavy-skid' || id === 'wild-slide') yield* swerve(fight, car, 1, true);
  }
}

export function* loseControl(fight: Fight, car: Car, known: string | null): Procedure {
  const plus = tableTwoModifier(Math.abs(car.mph), car.size === 'bike').value;
  const result =
    TABLE_TWO.find(({ id }) => id === known) ??
    tableTwoResult(
      yield* roll('table-two', 'Table Two', 'rule:table-two', { ...TABLE_TWO_DICE, plus }),
      !hasDriver(car),
    );
  if (!result) yield say(REROLL_TEXT, 'rule:table-two');
  yield* result ? sufferLoss(fight, car, result) : loseControl(fight, car, null);
}
