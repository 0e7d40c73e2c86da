import { Fragment, type JSX } from 'preact';
import { choiceField, flagField, numberField, optionsFrom, type NumberField } from '@/core/fields';
import { dollars, figure } from '@/core/format';
import { Calculator } from '@/ui/calculator/Calculator';
import { Select } from '@/ui/controls/Choice';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Picker } from '@/ui/controls/Picker';
import { Output } from '@/ui/calculator/Output';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { take, type Role } from '../../rules/payouts';
import { useVehicles } from '../use-vehicles';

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

const FILLERS: Readonly<Partial<Record<Amount, string>>> = { car: 'Your car', 'rival-car': 'Their car' };

export default function Payout(props: CalculatorProps<typeof TOOL.fields>): JSX.Element {
  const tool = useTool(TOOL, props);
  const cars = useVehicles().flatMap(({ vehicle: { name }, group, designed }) =>
    designed ? { name, group, cost: designed.figures.dollars } : [],
  );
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

  const answer = (
    <>
      <p class="headline">
        The take is $<Output name="take" value={dollars(paid.value).slice(1)} />
        {each}
      </p>
      <p>
        {formula < paid.value ? (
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
          {FILLERS[key] && (
            <FillFrom
              tool={tool}
              label={FILLERS[key]}
              from={cars.map(({ name, group, cost }) => ({ label: name, group, values: { [key]: cost } }))}
            />
          )}
          {key === 'kills' && (
            <Picker
              label="Add a kill"
              among={cars}
              detail={({ cost }) => dollars(cost)}
              onPick={({ cost }) => tool.set({ kills: Math.min(values.kills + cost, TOOL.fields.kills.max) })}
            />
          )}
          <NumberInput {...tool.bind(key)} />
        </Fragment>
      ))}
    </Calculator>
  );
}
