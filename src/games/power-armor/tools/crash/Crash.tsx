import type { JSX } from 'preact';
import { bandText } from '@/core/bands';
import { figure, signed } from '@/core/format';
import { chanceOf, percentText } from '@/core/odds';
import { CERTAIN_LOSS, CONTROL_DIE } from '@/games/car-wars/rules/control';
import { CRASH_DICE } from '@/games/car-wars/rules/crash-roll';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { RollInput } from '@/ui/controls/RollInput';
import type { Handled } from '../../rules/movement/control';
import { CRASH_RESULTS } from '../../rules/movement/crash';
import { controlFrom, CRASH } from './crash-fields';

export default function Crash(props: CalculatorProps<typeof CRASH.fields, Handled>): JSX.Element {
  const tool = useTool(CRASH, props);
  const { mph } = tool.values;
  const check = controlFrom(tool.values);
  const { difficulty: hazard, crashModifier: modifier, status, needed, keeps, hasKept, odds, falls, handled } = check;
  const result = handled?.crash;
  const canRoll = needed !== undefined && needed < CERTAIN_LOSS;
  const unrolled = needed ? 'control is lost' : 'no roll needed';
  const verdict = canRoll ? `roll ${needed} or more on 1d6` : unrolled;

  const answer = (
    <>
      <p class="headline">
        D<Output name="hazard" value={hazard.value} />: {verdict}
      </p>
      <Outputs
        of={[
          { label: 'New status', name: 'new-status', value: status.value },
          { label: 'Keeps control', name: 'chance', value: percentText(keeps) },
          { label: 'Falls', name: 'falls', value: percentText(falls) },
        ]}
      />
      {needed !== undefined && hasKept !== undefined && !result && (
        <p>
          <b>{hasKept ? 'Control kept.' : `Control lost: roll 2d6, at ${signed(modifier.value)}.`}</b>
        </p>
      )}
      {result && (
        <p>
          <b>{result.name}.</b> {result.effect}
          {result.isFall && !props.onResult && (
            <>
              {' '}
              Work out the damage to its{' '}
              <CiteLink cite={`tool:damage?attack=fall&mph=${mph}&from=front`}>front</CiteLink> or{' '}
              <CiteLink cite={`tool:damage?attack=fall&mph=${mph}&from=rear`}>back</CiteLink>.
            </>
          )}
        </p>
      )}
    </>
  );

  return (
    <Calculator
      tool={tool}
      answer={answer}
      steps={hazard.steps}
      line={`D${hazard.value} at ${figure(mph)} mph: ${verdict}${result ? `. ${result.name}` : ''}`}
      refusal={check.refusal}
      onResult={props.onResult}
      offers={[{ label: 'Apply', result: handled }]}
      waitingFor={!handled && (hasKept === false ? 'Make the crash roll.' : 'Make the control roll.')}
      below={
        <>
          <Working label="Handling status" steps={status.steps} />
          <Working label={`Crash roll: 2d6 at ${signed(modifier.value)}`} steps={modifier.steps} />
          <Bars
            caption="If control is lost"
            bars={CRASH_RESULTS.map((row) =>
              chanceBar(
                `${bandText(CRASH_RESULTS, row)}: ${row.name}`,
                chanceOf(odds, (each) => each === row),
                row === result,
              ),
            )}
          />
          <p class="source">
            The book names no dice, so this is <CiteLink cite="ruling:crash-dice">the Car Wars roll</CiteLink>, with
            speed <CiteLink cite="ruling:half-steps">rounded up to 5 mph</CiteLink>. Everything entered counts as one
            event.
          </p>
        </>
      }
    >
      <NumberInput {...tool.bind('mph')} />
      <NumberInput {...tool.bind('braking')} />
      <NumberInput {...tool.bind('maneuver')} />
      <NumberInput {...tool.bind('other')} />
      {!props.onResult && <NumberInput {...tool.bind('status')} />}
      {!props.onResult && <NumberInput {...tool.bind('skill')} />}
      <Flag {...tool.bind('backward')} />
      {!props.onResult && <Flag {...tool.bind('wounded')} />}
      {canRoll && <RollInput {...tool.bind('control')} dice={CONTROL_DIE} />}
      {hasKept === false && <RollInput {...tool.bind('roll')} dice={CRASH_DICE} />}
    </Calculator>
  );
}
