import { expect, it } from 'vitest';
import { buildOf } from './build';
import { BLANK_DESIGN, mounted, type WeaponEntry } from './design';
import { asVehicle, linkedWith, newWeapon, withoutWeapon } from './edit-design';
import { brokenLimits } from './limits';
import { firingSets } from './parts/mounted-weapons';
import { STOCK_CARS } from '../vehicle/stock-cars';

const sets = (weapons: WeaponEntry[]) => firingSets(weapons).map((set) => set.map(({ weapon }) => weapon).join('+'));

it('an aimed weapon starts at the front and a dropped one at the back, loaded', () => {
  expect([newWeapon('mg50'), newWeapon('md'), newWeapon('r45')]).toEqual([
    mounted('mg50', 'front', 20),
    mounted('md', 'back', 4),
    mounted('r45', 'front'),
  ]);
});

it('taking out any one of the HW4000’s oil jets leaves the other two linked, and the smokescreen alone', () => {
  for (const jet of [2, 3, 4])
    expect(sets(withoutWeapon(STOCK_CARS.hw4000.weapons, jet)).slice(0, 3)).toEqual(['hl', 'ss', 'oj+oj']);
});

it('a weapon can be linked to any earlier ones', () => {
  const weapons = [mounted('mg30', 'front', 5, { count: 2 }), mounted('sd', 'back'), mounted('ll', 'front')];
  expect(sets(linkedWith(weapons, 2, 0))).toEqual(['mg30+mg30+ll', 'sd']);
});

it('the blank car is legal, and so is the motorcycle that it turns into', () => {
  const bike = { ...BLANK_DESIGN, ...asVehicle(BLANK_DESIGN, 'motorcycle') };
  expect([BLANK_DESIGN, bike].flatMap((design) => brokenLimits(buildOf(design)))).toEqual([]);
  expect({ ...bike, ...asVehicle(bike, 'car') }).toEqual(BLANK_DESIGN);
});
