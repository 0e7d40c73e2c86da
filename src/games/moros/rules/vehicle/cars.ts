export const SIDE_NAMES = {
  front: 'Front',
  back: 'Back',
  left: 'Left',
  right: 'Right',
  top: 'Top',
  underside: 'Underside',
} as const;
export type Side = keyof typeof SIDE_NAMES;
export const SIDES = Object.keys(SIDE_NAMES) as Side[];
export type Armour = Readonly<Record<Side, number>>;

export const armourBySide = (points: (side: Side) => number): Armour =>
  Object.fromEntries(SIDES.map((side) => [side, points(side)])) as Armour;

export interface Car {
  readonly name: string;
  /** Km/h gained in a second. */
  readonly acceleration: number;
  readonly cruiseKmh: number;
  readonly curveHandling: number;
  readonly impactHandling: number;
  readonly loadingWeight: number;
  readonly armour: Armour;
  readonly thousands: number;
  /** The attack that rough terrain makes on it each round. */
  readonly roughAttack: number;
  /** Extra acceleration on a slope. */
  readonly slopeBonus: number;
  readonly bike: boolean;
}

const SLOPE_BONUS = 10;

function car(
  name: string,
  acceleration: number,
  cruiseKmh: number,
  [curveHandling, impactHandling]: readonly [number, number],
  loadingWeight: number,
  [front, back, side, top, underside]: readonly [number, number, number, number, number],
  thousands: number,
  special: Partial<Pick<Car, 'roughAttack' | 'slopeBonus' | 'bike'>> = {},
): Car {
  const armour = { front, back, left: side, right: side, top, underside };
  const figures = { name, acceleration, cruiseKmh, curveHandling, impactHandling, loadingWeight, armour, thousands };
  return { ...figures, roughAttack: 0, slopeBonus: 0, bike: false, ...special };
}

/** Car selection, in the order of the book's columns. */
export const CARS = {
  'sub-compact': car('Sub compact', 10, 100, [0, 1], 8, [2, 1, 1, 1, 2], 3, { roughAttack: 1 }),
  compact: car('Compact', 15, 120, [1, 2], 10, [3, 2, 1, 1, 2], 5, { roughAttack: 1 }),
  'sport-car': car('Sport-car', 25, 200, [3, 2], 12, [4, 3, 2, 1, 3], 20, { roughAttack: 1 }),
  'pick-up': car('Pick-up', 10, 100, [1, 3], 22, [3, 3, 2, 2, 3], 10, { slopeBonus: SLOPE_BONUS }),
  '4-wheel-drive': car('4 wheel drive', 15, 120, [4, 2], 12, [3, 2, 2, 1, 4], 8, { slopeBonus: SLOPE_BONUS }),
  'family-car': car('Family car', 15, 140, [1, 3], 16, [3, 3, 2, 1, 2], 8, { roughAttack: 1 }),
  van: car('Van', 10, 120, [1, 4], 18, [3, 3, 2, 2, 3], 14, { roughAttack: 1 }),
  bolide: car('Bolide', 20, 170, [2, 3], 16, [4, 3, 2, 2, 3], 16),
  'racing-car': car('Racing car', 30, 280, [4, 2], 8, [3, 2, 2, 1, 3], 40, { roughAttack: 2 }),
  'motor-cycle': car('Motor cycle', 20, 220, [3, 1], 5, [1, 1, 0, 0, 2], 2, { bike: true }),
  'sport-motor': car('Sport motor', 30, 250, [4, 0], 3, [1, 1, 0, 0, 2], 10, { bike: true }),
} as const;
export type CarId = keyof typeof CARS;
