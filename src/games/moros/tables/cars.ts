import { dollars } from '@/core/format';
import { defineTable } from '@/core/table';
import { CARS, SIDE_NAMES, SIDES, type Car, type CarId } from '../rules/vehicle/cars';

function special({ roughAttack, slopeBonus }: Car): string {
  if (roughAttack) return `Attack of ${roughAttack} on rough terrain`;
  return slopeBonus ? `+${slopeBonus} acceleration on slopes` : 'None';
}

const rows = Object.entries(CARS).map(([id, car]) => ({ id, ...car }));
const name = { head: 'Type', cell: (car: (typeof rows)[number]): string => `[${car.name}](rule:${car.id})` };

export const CAR_TABLE = defineTable({
  id: 'cars',
  caption: 'Car types',
  rows,
  columns: [
    name,
    { head: 'Accel.', cell: (car) => car.acceleration },
    { head: 'Cruise, km/h', cell: (car) => car.cruiseKmh },
    { head: 'Handling, curves / impact', cell: (car) => `${car.curveHandling} / ${car.impactHandling}` },
    { head: 'Load', cell: (car) => car.loadingWeight },
    { head: 'Price', cell: (car) => dollars(car.thousands * 1000) },
    { head: 'Special', cell: special },
  ],
});

export const CAR_ARMOUR_TABLE = defineTable({
  id: 'car-armor',
  caption: 'Armor by car type',
  rows,
  columns: [
    name,
    { head: 'Front', cell: ({ armour }) => armour.front },
    { head: 'Back', cell: ({ armour }) => armour.back },
    { head: 'Each side', cell: ({ armour }) => armour.left },
    { head: 'Top', cell: ({ armour }) => armour.top },
    { head: 'Underside', cell: ({ armour }) => armour.underside },
  ],
});

export function carStats(id: CarId): Record<string, string> {
  const car = CARS[id];
  return {
    Price: dollars(car.thousands * 1000),
    Acceleration: `${car.acceleration} km/h a second`,
    'Cruising speed': `${car.cruiseKmh} km/h`,
    'Loading weight': String(car.loadingWeight),
    'Handling in curves': String(car.curveHandling),
    'Handling on impact': String(car.impactHandling),
    ...Object.fromEntries(SIDES.map((side) => [`${SIDE_NAMES[side]} armor`, String(car.armour[side])])),
    Special: special(car),
  };
}
