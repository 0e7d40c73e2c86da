import type { JSX } from 'preact';
import { numberField, optionalNumberField } from '@/core/fields';
import { figure } from '@/core/format';
import { Bands } from '@/ui/controls/Bands';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { performanceOf } from '../../rules/design/performance';
import { capacity, plantLimitLb, PLANTS } from '../../rules/design/plants';
import { rangeMiles, unitsPerMile } from '../../rules/movement/power';
import { acceleration, reverseSpeed, SPEED_STEP_MPH, topSpeed } from '../../rules/movement/speed';
import { useSuits } from '../use-suits';

const TOOL = {
  game: 'power-armor',
  id: 'top-speed',
  fields: {
    power: numberField({ label: 'Power', default: PLANTS.medium.power, min: 1, max: 2000 }),
    lb: numberField({ label: 'Loaded weight', unit: 'lb', default: 550, min: 1, max: 10000, step: 0.01, nudge: 10 }),
    pace: optionalNumberField({
      label: 'Pace, if not flat out',
      unit: 'mph',
      min: SPEED_STEP_MPH,
      max: 50,
      step: SPEED_STEP_MPH,
    }),
  },
};

const PLANT_BANDS = Object.values(PLANTS).map(({ name, power }) => ({ from: power, label: name }));
const CHARTED_LB = [250, 300, 350, 400, 450, 500, 550, 600, 650, 700, 750];

export default function TopSpeed(props: CalculatorProps<typeof TOOL.fields>): JSX.Element {
  const tool = useTool(TOOL, props);
  const { power, lb, pace } = tool.values;
  const top = topSpeed(power, lb);
  const gain = acceleration(power, lb);
  const reverse = reverseSpeed(top.value);
  const mph = Math.min(pace ?? Infinity, top.value);
  const range = rangeMiles(mph, top.value);
  const plant = Object.values(PLANTS).find((each) => each.power === power);
  const drain = plant && unitsPerMile(capacity(plant), mph, top.value);
  const excessLb = lb - plantLimitLb(power);
  const suits = useSuits().map(({ name, design, group }) => ({
    group,
    label: name,
    values: { power: PLANTS[design.plant].power, lb: performanceOf(design, tool.choices).weightLb },
  }));

  const answer = (
    <>
      <p class="headline">
        Top speed <Output name="top-speed" value={top.value} /> mph
      </p>
      <Outputs
        of={[
          { label: 'Acceleration', name: 'acceleration', value: gain.value, unit: 'mph' },
          { label: 'Backward', name: 'reverse', value: reverse.value, unit: 'mph' },
          { label: `Range at ${figure(mph)} mph`, name: 'range', value: range.value, unit: 'miles' },
        ]}
      />
    </>
  );
  const bars = CHARTED_LB.filter((each) => each <= plantLimitLb(power)).map((each) => {
    const { value } = topSpeed(power, each);
    return { label: `${each}`, value, text: figure(value), isLit: each === CHARTED_LB.find((bar) => bar >= lb) };
  });

  return (
    <Calculator
      tool={tool}
      answer={answer}
      steps={top.steps}
      line={`${figure(power)} power, ${figure(lb)} lb: top speed ${figure(top.value)} mph, acceleration ${gain.value}`}
      below={
        <>
          <Working label="Acceleration" steps={gain.steps} />
          <Working label="Backward" steps={reverse.steps} />
          <Working label="Range on a charge" steps={range.steps} />
          {drain && (
            <Outputs
              of={[{ label: `${plant.name} plant’s drain`, name: 'drain', value: drain.value, unit: 'PU a mile' }]}
            />
          )}
          {drain && <Working label="Drain" steps={drain.steps} />}
          {bars.length > 0 && <Chart caption="Top speed by weight, with this power" along="Pounds" bars={bars} />}
        </>
      }
    >
      <Bands {...tool.bind('power')} bands={PLANT_BANDS} />
      <NumberInput {...tool.bind('lb')} />
      <NumberInput {...tool.bind('pace')} />
      {excessLb > 0 && (
        <p class="problem" role="alert">
          Too heavy: {figure(excessLb)} lb more than <CiteLink cite="rule:power-plants">this plant can move</CiteLink>.
        </p>
      )}
      {pace !== null && pace > mph && <p class="notice">A suit cannot be pushed, so the range is for its top speed.</p>}
      <FillFrom tool={tool} label="Suit" from={suits} />
      <p class="source">
        Loaded weight counts the frame and, <CiteLink cite="ruling:operator-weight">by our ruling</CiteLink>, the
        operator.
      </p>
    </Calculator>
  );
}
