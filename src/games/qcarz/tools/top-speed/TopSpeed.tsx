import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { figure } from '@/core/format';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { Choice } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom, type Filler } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import type { Listed } from '../../rules/vehicle/book-vehicles';
import {
  AC_RANGE,
  designTopSpeed,
  maxAcceleration,
  mileage,
  MILEAGE,
  overdriveAcceleration,
  overdriveSpeed,
  reverseSpeed,
  topSpeed,
} from '../../rules/design/top-speed';
import { useVehicles } from '../use-vehicles';
import { figuresOf, speedOf, TOP_SPEED, type TopSpeedFields } from './top-speed-fields';

function filler(listed: Listed): Filler<TopSpeedFields>[] {
  const values = figuresOf(listed);
  return values ? [{ group: listed.group, label: listed.vehicle.name, values }] : [];
}

export default function TopSpeed(props: CalculatorProps<TopSpeedFields>): JSX.Element {
  const tool = useTool(TOP_SPEED, props);
  const vehicles = useVehicles();
  const fillers = useMemo(() => vehicles.flatMap(filler), [vehicles]);
  const car = tool.values;
  const speed = speedOf(car);
  const mpg = mileage(car);
  const maxAc = maxAcceleration(car.sr, car['wheelie-bar']);
  const overdrive = overdriveSpeed(speed.value);
  const reverse = reverseSpeed(speed.value);
  const choosable = Math.min(AC_RANGE.max, Math.max(maxAc.value, car.ac));
  const bars = Array.from({ length: choosable }, (_, place) => {
    const ac = place + 1;
    const { value } = topSpeed({ ...car, ac });
    return { label: String(ac), value, text: `${figure(value)} mph`, isLit: ac === car.ac };
  });

  const answer = (
    <>
      <p class="headline">
        Top speed <Output name="top-speed" value={speed.value} /> mph
      </p>
      <p>
        <Output name="mpg" value={mpg.value} /> mpg at {Math.min(MILEAGE.atMph, speed.value)} mph · max acceleration{' '}
        <Output name="max-ac" value={maxAc.value} />
      </p>
      {car.ac > maxAc.value && <p>Illegal: acceleration is {car.ac - maxAc.value} over the maximum.</p>}
    </>
  );
  const below = (
    <>
      <Outputs
        of={[
          { label: 'Design top speed', name: 'design-speed', value: designTopSpeed(car).value, unit: 'mph' },
          { label: 'In reverse', name: 'reverse', value: reverse.value, unit: 'mph' },
          { label: 'With overdrive', name: 'overdrive-speed', value: overdrive.value, unit: 'mph' },
          { label: 'Overdrive AC', name: 'overdrive-ac', value: overdriveAcceleration(car.ac).value },
        ]}
      />
      <Chart caption="Top speed for each acceleration" along="Acceleration" bars={bars} />
      <Working label="Mileage" steps={mpg.steps} />
      <Working label="Maximum acceleration" steps={maxAc.steps} />
      <Working label="With overdrive" steps={overdrive.steps} />
      <Working label="In reverse" steps={reverse.steps} />
      <p class="source">
        A stock car fills in its printed figures. If the answer differs from its stat block,{' '}
        <CiteLink cite="rule:showroom">the book has slipped</CiteLink>.
      </p>
    </>
  );
  const line = `${figure(car.hp)} hp, ${figure(car.lb)} lb, AC ${car.ac}: top speed ${figure(speed.value)} mph`;

  return (
    <Calculator tool={tool} answer={answer} steps={speed.steps} line={line} below={below}>
      {car.ac > AC_RANGE.max && (
        <p class="notice full">
          With this much acceleration the car cannot move.{' '}
          <CiteLink cite="ruling:acceleration-range">Choose {AC_RANGE.max} or less.</CiteLink>
        </p>
      )}
      <NumberInput {...tool.bind('hp')} />
      <NumberInput {...tool.bind('lb')} />
      <NumberInput {...tool.bind('ac')} />
      <NumberInput {...tool.bind('sr')} />
      <Choice {...tool.bind('style')} />
      <FillFrom tool={tool} label="Vehicle" from={fillers} />
      <Flag {...tool.bind('wheelie-bar')} />
    </Calculator>
  );
}
