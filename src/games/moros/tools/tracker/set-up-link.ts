import { choiceField } from '@/core/fields';
import { inTurn } from '@/core/lists';
import { carsLink } from '@/ui/tracker/cars-link';
import type { LinkKeys, Reader } from '@/ui/tracker/link-keys';
import { joined, MOST_CARS, NO_RACE, type Race } from '../../rules/race/race';
import { cardOf } from '../../rules/vehicle/card';
import { faultsOf, STOCK_DESIGNS, type Design } from '../../rules/vehicle/design';
import { PEOPLE } from '../../rules/vehicle/people';
import { WEAPONS } from '../../rules/vehicle/weapons';
import { kmhField, namedOptions } from '../fields';

const GUN_SIDES = ['front', 'back'] as const;

function oneOf<Id extends string>(label: string, rows: Readonly<Record<Id, { name: string }>>): Reader<Id | 'none'> {
  const options = [{ value: 'none', label: 'None' } as const, ...namedOptions(rows)];
  return choiceField<Id | 'none'>({ label, options, default: 'none' }).parse;
}

function raceFrom(cars: readonly { name: string; design: Design }[], { many, refuse }: LinkKeys): Race {
  return cars.reduce((race, { name, design: stock }, i) => {
    const own = <Value>(key: string, read: Reader<Value | 'none'>): Value | null => {
      const value = inTurn(many(key, read, cars.length), i) ?? 'none';
      return value === 'none' ? null : value;
    };
    const design: Design = {
      ...stock,
      driver: own('driver', oneOf('Driver', PEOPLE)),
      gunner: own('gunner', oneOf('Gunner', PEOPLE)),
      weapons: GUN_SIDES.flatMap((side) => {
        const weapon = own(side, oneOf('Weapon', WEAPONS));
        return weapon ? [{ weapon, side }] : [];
      }),
    };
    for (const { text } of faultsOf(design)) refuse('cars', `${name}: ${text}.`);
    return joined(race, { ...cardOf(name, design), kmh: own('kmh', kmhField('Speed', 0).parse) ?? 0 });
  }, NO_RACE);
}

/** `?cars=bolide,van&kmh=20&driver=gang-driver`. The keys are in docs/links.md. */
export const SET_UP_LINK = carsLink(STOCK_DESIGNS, MOST_CARS, raceFrom, ['kmh', 'driver', 'gunner', ...GUN_SIDES]);
