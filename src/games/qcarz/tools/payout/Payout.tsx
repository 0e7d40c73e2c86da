import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { choiceField, flagField, numberField, optionsFrom, type NumberField } from '@/core/fields';
import { dollars, figure } from '@/core/format';
import { Calculator } from '@/ui/calculator/Calculator';
import { Select } from '@/ui/controls/Choice';
import { FillFrom, type Filler } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { useTool } from '@/ui/calculator/use-tool';
import { buildOf } from '../../rules/design/build';
import { take, type Role } from '../../rules/payouts';
import { PRINTED_FIGURES } from '../../rules/vehicle/printed-figures';
import type { StockId } from '../../rules/vehicle/stock-cars';
import { useCars, type OfferedCar } from '../use-cars';

const ROLES: Readonly<Record<Role, string>> = {
  runner: 'Spy Hunter: a runner',
  hunter: 'Spy Hunter: the hunter',
  'rampage-finished': 'Rampage: villain finished',
  'rampage-fled': 'Rampage: villain fled',
  'rampage-police': 'Rampage: police won',
  derby: 'Demolition Derby',
  tour: 'Tour de FRAQ',
  wasteland: 'Wasteland',
  tilting: 'Tilting',
  'border-runner': 'Border Run: got through',
  'border-guard': 'Border Run: stopped the runner',
};

const price = (label: string, usual: number, nudge = 1000): NumberField =>
  numberField({ label, unit: '$', default: usual, min: 0, max: 100_000_000, step: 0.01, nudge });
const count = (label: string, usual: number, min = 0): NumberField =>
  numberField({ label, default: usual, min, max: 9999 });

const TOOL = {
  game: 'qcarz',
  id: 'payout',
  fields: {
    role: choiceField({ label: 'Scenario', options: optionsFrom(ROLES), default: 'runner' }),
    car: price('Your car’s price', 20_000),
    'rival-car': price('Their car’s price', 40_000),
    kills: price('Value of cars killed', 0),
    escaped: flagField('Survived', true),
    'killed-hunter': flagField('Killed the hunter'),
    civilians: count('Civilians killed', 10),
    police: count('Police players', 1, 1),
    prize: price('Agreed prize', 10_000),
    price: price('Price per cf', 500, 100),
    cf: numberField({ label: 'Goods', unit: 'cf', default: 10, min: 0, max: 9999, step: 0.01, nudge: 1 }),
    survivors: count('Passengers alive', 3),
    dead: count('Passengers dead', 0),
  },
};

type Amount = Exclude<keyof typeof TOOL.fields, 'role' | 'escaped' | 'killed-hunter'>;

const ASKS: Readonly<Record<Role, readonly Amount[]>> = {
  runner: ['car'],
  hunter: ['kills'],
  'rampage-finished': ['car', 'civilians'],
  'rampage-fled': ['civilians'],
  'rampage-police': ['rival-car', 'civilians', 'police'],
  derby: ['prize'],
  tour: ['car', 'kills'],
  wasteland: ['price', 'cf'],
  tilting: ['car', 'rival-car'],
  'border-runner': ['survivors'],
  'border-guard': ['survivors', 'dead'],
};

const PICKERS: Readonly<Partial<Record<Amount, string>>> = {
  car: 'Your car',
  'rival-car': 'Their car',
  kills: 'Add a kill',
};

function priced({ id, group, design }: OfferedCar): { label: string; group: string; cost: number } {
  const figures = group === 'Stock' ? PRINTED_FIGURES[id as StockId] : buildOf(design).figures;
  return { label: design.name, group, cost: figures.dollars };
}

export default function Payout(): JSX.Element {
  const tool = useTool(TOOL);
  const offered = useCars();
  const prices = useMemo(() => offered.map(priced), [offered]);
  const { values } = tool;
  const { role, 'killed-hunter': killedHunter } = values;
  const { formula, paid } = take(role, {
    ...values,
    killedHunter,
    ownCar: values.car,
    rivalCar: values['rival-car'],
    pricePerCf: values.price,
    goodsCf: values.cf,
  });
  const asked: readonly Amount[] = role === 'runner' && killedHunter ? [...ASKS.runner, 'rival-car'] : ASKS[role];
  const each = role === 'rampage-police' && values.police > 1 ? ' each' : '';
  const cars = (key: Amount): Filler<typeof TOOL.fields>[] =>
    prices.map(({ cost, ...car }) => ({ ...car, values: { [key]: key === 'kills' ? values.kills + cost : cost } }));

  const answer = (
    <>
      <p class="headline">
        The take is $<Output name="take" value={dollars(paid.value).slice(1)} />
        {each}
      </p>
      <p>
        {formula < 0 ? (
          <>
            The formula gives <Output name="formula" value={figure(formula)} /> dollars; we count a loss as nothing.
          </>
        ) : (
          ROLES[role]
        )}
      </p>
    </>
  );

  return (
    <Calculator tool={tool} line={`${ROLES[role]}: ${dollars(paid.value)}${each}`} answer={answer} steps={paid.steps}>
      <div class="full">
        <Select {...tool.bind('role')} />
      </div>
      {role === 'runner' && <Flag {...tool.bind('escaped')} />}
      {role === 'runner' && <Flag {...tool.bind('killed-hunter')} />}
      {asked.map((key) => (
        <Fragment key={key}>
          {PICKERS[key] && <FillFrom tool={tool} label={PICKERS[key]} from={cars(key)} />}
          <NumberInput {...tool.bind(key)} />
        </Fragment>
      ))}
    </Calculator>
  );
}
