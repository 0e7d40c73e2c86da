import type { JSX } from 'preact';
import { bandText } from '@/core/bands';
import { figure, signed } from '@/core/format';
import { percentText } from '@/core/odds';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { CiteLink } from '@/ui/CiteLink';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { MOVE_DICE, resultChance, RESULTS, type Result } from '../../rules/moves';
import { warningOnMove, whyNoMove } from '../../rules/ongoing';
import { MOVE, moveOf, troublesOf } from './move-inputs';

export default function Move(props: CalculatorProps<typeof MOVE.fields, Result>): JSX.Element {
  const tool = useTool(MOVE, props);
  const { modifier: worked, rolled } = moveOf(tool.values, tool.choices);
  const { value: modifier, steps } = worked;
  const outcome = rolled?.result.name.toLowerCase();
  const troubles = troublesOf(tool.values);
  const warning = warningOnMove(troubles);
  const odds = RESULTS.map((result) => ({
    ...result,
    band: bandText(RESULTS, result),
    chance: resultChance(modifier, result.id),
  }));
  const dice = `2d6${modifier < 0 ? '' : '+'}${figure(modifier)}`;
  const line = rolled
    ? `${dice} makes ${figure(rolled.total)}: ${outcome}`
    : `${dice}: ${odds.map(({ name, chance }) => `${name.toLowerCase()} ${percentText(chance)}`).join(', ')}`;

  const answer = (
    <>
      <p class="headline">
        {rolled ? '' : 'Roll '}2d6{modifier === 0 && '+'}
        <Output name="modifier" value={signed(modifier)} />
        {rolled && (
          <>
            {' '}
            = <Output name="total" value={rolled.total} />: {outcome}
          </>
        )}
      </p>
      <Outputs of={odds.map(({ id, name, chance }) => ({ name: id, label: name, value: percentText(chance) }))} />
    </>
  );
  const below = (
    <>
      <Bars
        caption="Results by total"
        bars={odds.map(({ id, name, band, chance }) => chanceBar(`${name}, ${band}`, chance, id === rolled?.result.id))}
      />
      <p class="source">
        The chapter never names its dice. These are <CiteLink cite="ruling:dice">our reading</CiteLink>.
      </p>
    </>
  );
  return (
    <Calculator
      tool={tool}
      line={line}
      answer={answer}
      refusal={whyNoMove(troubles)}
      steps={steps}
      below={below}
      onResult={props.onResult}
      offers={[{ label: `Mark the ${outcome ?? 'result'}`, result: rolled?.result }]}
      waitingFor={!rolled && 'Roll the dice.'}
    >
      <NumberInput {...tool.bind('stat')} />
      <NumberInput {...tool.bind('tag')} />
      <NumberInput {...tool.bind('heat')} />
      <NumberInput {...tool.bind('v-harm')} />
      <NumberInput {...tool.bind('ongoing')} />
      <RollInput {...tool.bind('roll')} dice={MOVE_DICE} />
      {warning && <p class="notice">{warning}</p>}
    </Calculator>
  );
}
