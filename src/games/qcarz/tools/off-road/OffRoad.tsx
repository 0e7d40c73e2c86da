import type { JSX } from 'preact';
import { bandText } from '@/core/bands';
import { fullDiceText } from '@/core/dice';
import { dieField, numberField } from '@/core/fields';
import { chanceOf, percentText } from '@/core/odds';
import { explain, start } from '@/core/steps';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import {
  speedAfter,
  TABLE_THREE,
  TABLE_THREE_DICE,
  tableThreeModifier,
  tableThreeOdds,
  tableThreeResult,
} from '../../rules/driving/table-three';
import { NextSteps } from './NextSteps';

const TOOL = {
  game: 'qcarz',
  id: 'off-road',
  fields: {
    mph: numberField({ label: 'Speed', unit: 'mph', default: 60, min: 0, max: 999, nudge: 10 }),
    roll: dieField({ label: 'Dice total', min: 2, max: 20 }),
  },
};

export default function OffRoad(props: CalculatorProps<typeof TOOL.fields>): JSX.Element {
  const tool = useTool(TOOL, props);
  const { mph, roll } = tool.values;
  const modifier = tableThreeModifier(mph);
  const total = explain([roll !== null && start('Dice', roll, 'rule:table-three'), ...modifier.steps]);
  const result = roll === null ? undefined : tableThreeResult(total.value);
  const odds = tableThreeOdds(modifier.value);
  const dice = fullDiceText({ ...TABLE_THREE_DICE, plus: modifier.value });
  const stopped = percentText(chanceOf(odds, (row) => speedAfter(row, mph) === 0));
  const fatal = percentText(chanceOf(odds, ({ id }) => id === 'chasm'));

  const answer = result ? (
    <>
      <p class="headline">
        <Output name="total" value={total.value} />: {result.name}
      </p>
      <p>
        {result.effect} Now at <Output name="speed" value={speedAfter(result, mph)} /> mph.
        {result.delay && ` Back on the road: ${result.delay.toLowerCase()}.`}
      </p>
    </>
  ) : (
    <>
      <p class="headline">
        Roll <Output name="dice" value={dice} />
      </p>
      <p>
        <Output name="stopped" value={stopped} /> to be stopped dead · <Output name="fatal" value={fatal} /> fatal
      </p>
    </>
  );
  const bars = TABLE_THREE.map((row) =>
    chanceBar(
      `${bandText(TABLE_THREE, row)} ${row.name}`,
      chanceOf(odds, (outcome) => outcome === row),
      row === result,
    ),
  );

  return (
    <Calculator
      tool={tool}
      line={`Off the road at ${mph} mph: ${result ? result.name : `roll ${dice}, ${fatal} fatal`}`}
      answer={answer}
      steps={total.steps}
      below={<Bars caption={`Table Three at ${mph} mph`} bars={bars} />}
    >
      <NumberInput {...tool.bind('mph')} />
      <RollInput {...tool.bind('roll')} dice={TABLE_THREE_DICE} />
      {result && <NextSteps row={result} mph={mph} />}
    </Calculator>
  );
}
