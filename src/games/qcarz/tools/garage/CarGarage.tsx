import * as v from 'valibot';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { toast } from '@/browser/toast';
import { capitalized, dollars, figure } from '@/core/format';
import { roundUp } from '@/core/round';
import { AfterPause } from '@/ui/AfterPause';
import { CiteLink } from '@/ui/CiteLink';
import type { Itemized } from '@/ui/garage/Bill';
import { Garage, type Total } from '@/ui/garage/Garage';
import { useGarage } from '@/ui/garage/use-garage';
import { NumberInput } from '@/ui/controls/NumberInput';
import type { Amounts } from '../../rules/design/bill-line';
import { asPlayed, type Played } from '../../rules/design/as-played';
import { BLANK_DESIGN, type Design } from '../../rules/design/design';
import { DESIGN_FIELDS } from '../../rules/design/design-fields';
import { brokenLimits } from '../../rules/design/limits';
import { writeStatBlock } from '../../rules/notation/write';
import { PRINTED_FIGURES } from '../../rules/vehicle/printed-figures';
import { STOCK_CARS, STOCK_IDS } from '../../rules/vehicle/stock-cars';
import { tidyDesign } from '../../rules/design/tidy-design';
import { FitArmor } from './FitArmor';
import { CarPrintout } from './CarPrintout';
import { DESIGN_FORMAT, type SavedCar } from './design-format';
import { Editor } from './Editor';
import { Performance } from './Performance';
import { PlanView } from './PlanView';
import { Recalculation } from './Recalculation';
import { StatBlock } from './StatBlock';
import './car-garage.css';

/** The schema drops the name, which the save holds apart. */
const toSave = (design: Design, budget: number | null = null): SavedCar =>
  v.parse(DESIGN_FORMAT.schema, { ...design, budget });

const SETUP = {
  format: DESIGN_FORMAT,
  blank: toSave(BLANK_DESIGN),
  stock: STOCK_IDS.map((id) => ({ id, name: STOCK_CARS[id].name, design: toSave(STOCK_CARS[id]) })),
};

function totalsOf({ figures, bill, maxLb, freeLb, stock }: Played, budget: number | null): Total[] {
  const isHeavy = stock ? figures.lb > maxLb : freeLb < 0;
  const freeCf = (stock && PRINTED_FIGURES[stock.id].cargoCf) ?? bill.freeCf;
  return [
    { name: 'cost', label: 'Cost $', text: figure(figures.dollars), isOver: figures.dollars > (budget ?? Infinity) },
    { name: 'weight', label: 'Weight', text: figure(figures.lb), isOver: isHeavy },
    { name: 'weight-left', label: 'lb left', text: figure(maxLb - figures.lb), isOver: isHeavy },
    { name: 'space-left', label: 'cf left', text: figure(freeCf), isOver: freeCf < 0 },
  ];
}

function itemized({ bill, stock }: Played): Itemized {
  const cells = (amounts: Amounts): string[] =>
    [figure(amounts.dollars, 0), figure(amounts.lb, 0), figure(amounts.cf)].map((cell) => (cell === '0' ? '' : cell));
  const lines = Object.values(bill.sections).flat();
  return {
    heads: ['$', 'lb', 'cf'],
    lines: lines.map((line) => ({ label: capitalized(line.label), cite: line.cite, cells: cells(line) })),
    total: cells(bill.total),
    totalLabel: stock && 'Recalculated total',
  };
}

export default function CarGarage(): JSX.Element {
  const garage = useGarage(SETUP);
  const { name, isReady, design: saved } = garage;
  const { budget } = saved;
  const build = useMemo(() => asPlayed(tidyDesign({ ...saved, name })), [saved, name]);
  const broken = brokenLimits(build, budget);
  const written = writeStatBlock(build);
  const edit = (change: Partial<Design>): void => {
    const isOtherKind = change.vehicle && change.vehicle !== garage.design.vehicle;
    (isOtherKind ? garage.convert : garage.edit)((before) =>
      toSave(tidyDesign({ ...before, name, ...change }), before.budget),
    );
    if (build.stock && !asPlayed({ ...build.design, ...change }).stock)
      toast('It is now a new design, with recalculated figures. Undo brings back the printed ones.');
  };
  // A first tap on − or + asks for nothing at all, so it starts from what the design costs.
  const setBudget = (amount: number | null): void =>
    garage.edit({
      budget: budget === null && amount === 0 ? roundUp(build.figures.dollars, DESIGN_FIELDS.budget.nudge) : amount,
    });
  const left = budget === null ? undefined : budget - build.figures.dollars;
  return (
    <Garage
      garage={garage}
      totals={totalsOf(build, budget)}
      broken={broken}
      bill={itemized(build)}
      printout={isReady && <CarPrintout build={build} written={written} broken={broken} />}
      figures={
        isReady && (
          <AfterPause>
            {build.stock && (
              <>
                <h2>
                  <CiteLink cite="ruling:printed-cars">As printed</CiteLink>
                </h2>
                <Recalculation {...build.stock} />
              </>
            )}
            <PlanView design={build.design} />
          </AfterPause>
        )
      }
    >
      <Performance build={build} />
      <Editor build={build} edit={edit} />
      <FitArmor build={build} edit={edit} budget={budget} />
      <div class="fields">
        <NumberInput field={DESIGN_FIELDS.budget} value={budget} onChange={setBudget} />
        <p class="beside">
          {left === undefined ? 'Optional.' : `${dollars(Math.abs(left))} ${left < 0 ? 'over' : 'left'}`}
        </p>
      </div>
      <AfterPause>
        <StatBlock written={isReady ? written : ''} onImport={(design) => garage.add(design.name, toSave(design))} />
      </AfterPause>
    </Garage>
  );
}
