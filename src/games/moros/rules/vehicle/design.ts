import type { Cite } from '@/core/cite';
import { dollars, figure } from '@/core/format';
import { roundNearest, sum } from '@/core/round';
import { armourBySide, CARS, type Car, type CarId, type Side } from './cars';
import { PEOPLE, type PersonId } from './people';
import { BEST_HANDLING, ENGINE_ACCELERATION, SUSPENSION_HANDLING } from './upgrade-bonuses';
import { UPGRADES, type UpgradeId } from './upgrades';
import { WEAPONS, type WeaponId } from './weapons';

export interface Mounted {
  readonly weapon: WeaponId;
  /** Counts only for a fixed weapon. */
  readonly side: Side;
}

export interface Design {
  readonly car: CarId;
  readonly weapons: readonly Mounted[];
  /** One that runs out may be listed more than once. */
  readonly upgrades: readonly UpgradeId[];
  readonly driver: PersonId | null;
  readonly gunner: PersonId | null;
  readonly passengers: readonly PersonId[];
  readonly budgetDollars: number | null;
}

export const bareDesign = (car: CarId): Design => ({
  car,
  weapons: [],
  upgrades: [],
  driver: null,
  gunner: null,
  passengers: [],
  budgetDollars: null,
});

export const STOCK_DESIGNS = (Object.keys(CARS) as CarId[]).map((id) => ({
  id,
  name: CARS[id].name,
  design: bareDesign(id),
}));

interface BillLine {
  readonly label: string;
  readonly weight: number;
  readonly dollars: number;
  readonly cite: Cite;
}

const crewOf = ({ driver, gunner, passengers }: Design): PersonId[] =>
  [driver, gunner, ...passengers].filter((id) => id !== null);

export function billOf(design: Design): BillLine[] {
  const line = (item: { name: string; thousands: number; weight?: number }, cite: Cite): BillLine => ({
    label: item.name,
    weight: item.weight ?? 0,
    dollars: item.thousands * 1000,
    cite,
  });
  return [
    line(CARS[design.car], 'rule:car-types'),
    ...design.weapons.map(({ weapon }) => line(WEAPONS[weapon], 'rule:weapons')),
    ...design.upgrades.map((id) => line(UPGRADES[id], 'rule:upgrades')),
    ...crewOf(design).map((id) => line(PEOPLE[id], 'rule:people')),
  ];
}

/** Rounded only at the end, so that three heavy guns cost exactly $1,000. */
export const priceOf = (design: Design): number => roundNearest(sum(billOf(design).map((line) => line.dollars)));
export const weightOf = (design: Design): number => sum(billOf(design).map(({ weight }) => weight));

/** The car's figures with its upgrades fitted. */
export function fittedCar({ car, upgrades }: Design): Car {
  const stock = CARS[car];
  const plating = Math.max(0, ...upgrades.map((id) => UPGRADES[id].armour ?? 0));
  const suspension = upgrades.includes('upgraded-suspension') ? SUSPENSION_HANDLING : 0;
  return {
    ...stock,
    acceleration: stock.acceleration + (upgrades.includes('engine-upgrade') ? ENGINE_ACCELERATION : 0),
    curveHandling: Math.min(BEST_HANDLING, stock.curveHandling + suspension),
    armour: armourBySide((side) => stock.armour[side] + plating),
  };
}

export const hasTargeting = ({ car, upgrades }: Design): boolean =>
  upgrades.includes('targeting-system') && !CARS[car].bike;

/** The uses aboard of each upgrade that runs out. */
export function suppliesOf({ upgrades }: Design): { readonly id: UpgradeId; readonly uses: number }[] {
  return [...new Set(upgrades)]
    .map((id) => ({ id, uses: (UPGRADES[id].uses ?? 0) * upgrades.filter((other) => other === id).length }))
    .filter(({ uses }) => uses > 0);
}

interface Fault {
  readonly text: string;
  readonly cite: Cite;
}

export function faultsOf(design: Design): Fault[] {
  const { upgrades, driver, budgetDollars } = design;
  const { bike, loadingWeight } = CARS[design.car];
  const overweight = weightOf(design) - loadingWeight;
  const overspent = priceOf(design) - (budgetDollars ?? Infinity);
  const repeated = upgrades.filter((id, i) => upgrades.indexOf(id) < i && !UPGRADES[id].uses && !UPGRADES[id].armour);
  const fault = (text: string, cite: Cite): Fault => ({ text, cite });
  return [
    overweight > 0 && fault(`${figure(overweight)} over the loading weight of ${loadingWeight}`, 'rule:car-figures'),
    overspent > 0 && fault(`${dollars(overspent)} over budget`, 'ruling:setting-up'),
    upgrades.filter((id) => UPGRADES[id].armour).length > 1 &&
      fault('Only one armor upgrade can be fitted', 'ruling:stacking-upgrades'),
    ...[...new Set(repeated)].map((id) =>
      fault(`${UPGRADES[id].name} can be fitted only once`, 'ruling:stacking-upgrades'),
    ),
    bike && upgrades.includes('targeting-system') && fault('A bike cannot take a targeting system', 'rule:upgrades'),
    bike &&
      driver !== null &&
      !PEOPLE[driver].ridesBikes &&
      fault(`${PEOPLE[driver].name} drives only cars`, 'rule:people'),
  ].filter((found) => found !== false);
}
