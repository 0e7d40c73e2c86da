import type { JSX } from 'preact';
import { dollars, figure } from '@/core/format';
import { roundNearest } from '@/core/round';
import { Garage } from '@/ui/garage/Garage';
import { useGarage } from '@/ui/garage/use-garage';
import { Outputs } from '@/ui/calculator/Outputs';
import { SIDE_NAMES, SIDES } from '../../rules/vehicle/cars';
import { bareDesign, billOf, faultsOf, fittedCar, priceOf, STOCK_DESIGNS, weightOf } from '../../rules/vehicle/design';
import { DESIGN_FORMAT } from './design-format';
import { DesignEditor } from './DesignEditor';
import { CarPrintout } from './CarPrintout';
import './garage.css';

const SETUP = { format: DESIGN_FORMAT, blank: bareDesign('compact'), stock: STOCK_DESIGNS };

export default function MorosGarage(): JSX.Element {
  const garage = useGarage(SETUP);
  const { design } = garage;
  const car = fittedCar(design);
  const price = priceOf(design);
  const weight = weightOf(design);
  const loadLeft = car.loadingWeight - weight;
  const lines = billOf(design).map((line) => ({
    ...line,
    cells: [dollars(roundNearest(line.dollars)), line.weight ? figure(line.weight) : '—'],
  }));
  const figures = (
    <>
      <h2>As fitted</h2>
      <Outputs
        of={[
          { name: 'acceleration', label: 'Acceleration', value: car.acceleration, unit: 'km/h' },
          { name: 'cruise', label: 'Cruising speed', value: car.cruiseKmh, unit: 'km/h' },
          { name: 'curve-handling', label: 'Handling in curves', value: car.curveHandling },
          { name: 'impact-handling', label: 'Handling on impact', value: car.impactHandling },
        ]}
      />
      <h2>Armor</h2>
      <Outputs
        of={SIDES.map((side) => ({ name: `armour-${side}`, label: SIDE_NAMES[side], value: car.armour[side] }))}
      />
      {!design.driver && <p class="notice">Nobody is driving yet.</p>}
    </>
  );
  return (
    <Garage
      garage={garage}
      totals={[
        { name: 'cost', label: 'Cost $', text: figure(price), isOver: price > (design.budgetDollars ?? price) },
        { name: 'weight', label: 'Weight', text: `${figure(weight)} of ${car.loadingWeight}`, isOver: loadLeft < 0 },
        { name: 'load-left', label: 'Load left', text: figure(loadLeft), isOver: loadLeft < 0 },
      ]}
      broken={faultsOf(design)}
      bill={{ heads: ['Cost', 'Weight'], lines, total: [dollars(price), figure(weight)] }}
      figures={figures}
      printout={<CarPrintout design={design} />}
    >
      <DesignEditor design={design} edit={garage.edit} />
    </Garage>
  );
}
