import type { JSX } from 'preact';
import { bandText } from '@/core/bands';
import { flagField, numberField, optionalNumberField } from '@/core/fields';
import { figure, signed } from '@/core/format';
import type { Values } from '@/core/link';
import { both, chanceOf, opposite, percentText } from '@/core/odds';
import {
  CONTROL_DIE,
  CONTROL_TABLE_TOP_MPH,
  controlChance,
  controlNeeded,
  statusAfter,
  WORST_STATUS,
} from '@/games/car-wars/rules/control';
import { CRASH_DICE, crashModifier } from '@/games/car-wars/rules/crash-roll';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { ResultButton } from '@/ui/tracker/ResultButton';
import { useTool } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { CRASH_RESULTS, crashOdds, crashResult } from '../rules/crash';
import { difficulty, HANDLING_CLASS } from '../rules/handling';
import type { Handled } from '../rules/play';
import { lookUpMph, SPEED_STEP_MPH } from '../rules/speed';

const SPEED = { unit: 'mph', min: 0, max: CONTROL_TABLE_TOP_MPH, step: SPEED_STEP_MPH };
const USUAL_MPH = 15;

const TOOL = {
  game: 'power-armor',
  id: 'crash',
  // A suit cannot shed more speed than it has.
  implied: ({ braking }: { readonly braking: number }) => ({ mph: Math.max(USUAL_MPH, braking) }),
  fields: {
    braking: numberField({ ...SPEED, label: 'Braking by', default: 0 }),
    mph: numberField({ ...SPEED, label: 'Speed', default: USUAL_MPH }),
    maneuver: numberField({ label: 'Maneuver’s D', default: 0, min: 0, max: 10 }),
    other: numberField({ label: 'Other hazard’s D', default: 0, min: 0, max: 20 }),
    status: numberField({
      label: 'Handling status',
      default: HANDLING_CLASS.usual,
      min: WORST_STATUS,
      max: HANDLING_CLASS.best,
    }),
    skill: numberField({ label: 'Operator skill', default: 0, min: 0, max: 10 }),
    backward: flagField('Moving backward'),
    control: optionalNumberField({ label: 'Control roll', min: 1, max: 6 }),
    roll: optionalNumberField({ label: 'Crash roll', min: 2, max: 12 }),
  },
};

interface Props {
  readonly preset?: Partial<Values<typeof TOOL.fields>>;
  readonly onApply?: (handled: Handled) => void;
}

export default function Crash({ preset, onApply }: Props): JSX.Element {
  const tool = useTool(TOOL, preset);
  const { braking, mph, maneuver, other, skill, backward, control, roll } = tool.values;
  const hazard = difficulty({ brakingMph: braking, maneuver, otherHazard: other, isBackward: backward });
  const status = statusAfter(tool.values.status, hazard.value);
  const needed = hazard.value ? controlNeeded(lookUpMph(mph), status.value) : undefined;
  const keeps = controlChance(needed);
  const modifier = crashModifier(lookUpMph(mph), hazard.value, skill);
  const odds = crashOdds(modifier.value);
  const hasKept = needed === undefined || (control !== null && control >= needed);
  const result = hasKept || roll === null ? undefined : crashResult(roll + modifier.value);
  const falls = both(
    opposite(keeps),
    chanceOf(odds, ({ isFall }) => isFall),
  );
  const verdict = needed ? `roll ${needed} or more on 1d6` : 'no roll needed';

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
      {needed !== undefined && control !== null && !result && (
        <p>
          <b>{hasKept ? 'Control kept.' : `Control lost: roll 2d6, at ${signed(modifier.value)}.`}</b>
        </p>
      )}
      {result && (
        <p>
          <b>{result.name}.</b> {result.effect}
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
      actions={
        onApply && (
          <ResultButton
            onClick={() =>
              onApply({ hazard: hazard.value, mph: (backward ? -1 : 1) * Math.max(0, mph - braking), result })
            }
          >
            Apply
          </ResultButton>
        )
      }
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
      {braking > mph && <p class="notice">The suit is braking by more than its speed of {figure(mph)} mph.</p>}
      <NumberInput {...tool.bind('maneuver')} />
      <NumberInput {...tool.bind('other')} />
      <NumberInput {...tool.bind('status')} />
      <NumberInput {...tool.bind('skill')} />
      <Flag {...tool.bind('backward')} />
      {needed !== undefined && <RollInput {...tool.bind('control')} dice={CONTROL_DIE} />}
      {!hasKept && <RollInput {...tool.bind('roll')} dice={CRASH_DICE} />}
    </Calculator>
  );
}
