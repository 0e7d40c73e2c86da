import type { JSX } from 'preact';
import { bandText } from '@/core/bands';
import { dieField, numberField } from '@/core/fields';
import { slug } from '@/core/format';
import type { Values } from '@/core/link';
import { percentText } from '@/core/odds';
import { note } from '@/core/steps';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { CiteLink } from '@/ui/CiteLink';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import {
  PERCENTILE,
  TRAFFIC_DIE,
  TRAFFIC_TABLE,
  trafficAppears,
  trafficChance,
  trafficRow,
  trafficRowChance,
} from '../../rules/traffic/generating-traffic';
import { trafficCard, trafficName, trafficRule } from '../../rules/traffic/traffic-card';

const fields = {
  amount: numberField({ label: 'Amount of Traffic', default: 5, min: 1, max: 10 }),
  players: numberField({ label: 'Players', default: 2, min: 1, max: 30 }),
  roll: dieField({ label: 'Traffic die', min: 1, max: 10 }),
  percentile: dieField({ label: 'Percentile roll', min: 0, max: 100 }),
};

const TOOL = {
  game: 'qcarz',
  id: 'traffic',
  fields,
  questions: ({ amount, roll }: Values<typeof fields>) => ({ roll: amount, percentile: roll }),
};

export default function Traffic(props: CalculatorProps<typeof fields>): JSX.Element {
  const tool = useTool(TOOL, props);
  const { amount, players, roll, percentile } = tool.values;
  const appears = roll === null ? undefined : trafficAppears(roll, amount);
  const row = appears === false || percentile === null ? undefined : trafficRow(percentile);
  const toRoll = amount > 1 ? `Traffic on ${amount - 1} or less on 1d10` : 'Traffic never appears';
  const rolled = appears ? 'Traffic! Roll percentile dice' : 'No traffic';
  const headline = row ? trafficName(row.id) : appears === undefined ? toRoll : rolled;
  const span = row && bandText(TRAFFIC_TABLE, row, PERCENTILE.sides);

  const answer = (
    <>
      <p class="headline">{headline}</p>
      <p>
        <Output name="chance" value={percentText(trafficChance(amount, 1))} /> for each player ·{' '}
        <Output name="chance-any" value={percentText(trafficChance(amount, players))} /> for any of {players}
      </p>
    </>
  );
  const steps = [
    note(`Needs a roll under ${amount}`, 'rule:generating-traffic'),
    ...(row
      ? [note(`${span}: ${headline}`, trafficRule(row.id)), note('The player on your right places it', 'rule:chaos')]
      : []),
  ];
  const bars = TRAFFIC_TABLE.map((each) =>
    chanceBar(
      <>
        {bandText(TRAFFIC_TABLE, each, PERCENTILE.sides)}{' '}
        <CiteLink cite={trafficRule(each.id)}>{trafficName(each.id)}</CiteLink>
      </>,
      trafficRowChance(each),
      each === row,
    ),
  );
  const figures = Object.entries(row ? trafficCard(row.id) : {}).map(([label, value]) => ({
    label,
    value,
    name: slug(label),
  }));

  return (
    <Calculator
      tool={tool}
      line={`Amount of Traffic ${amount}: ${headline}`}
      answer={answer}
      steps={steps}
      below={
        <>
          {row && <Outputs of={figures} />}
          <Bars caption="What turns up" bars={bars} />
        </>
      }
    >
      <RollInput {...tool.bind('roll')} dice={TRAFFIC_DIE} />
      {appears !== false && (
        <div class="full">
          <RollInput {...tool.bind('percentile')} dice={PERCENTILE} />
        </div>
      )}
      <NumberInput {...tool.bind('amount')} />
      <NumberInput {...tool.bind('players')} />
    </Calculator>
  );
}
