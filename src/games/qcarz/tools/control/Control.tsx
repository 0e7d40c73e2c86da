import type { ComponentChildren, JSX } from 'preact';
import { figure } from '@/core/format';
import { Bands } from '@/ui/controls/Bands';
import { Calculator } from '@/ui/calculator/Calculator';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { CONTROL_DIE, controlCheck, keepsControl, oneBandSlower, type ControlCheck } from '../../rules/driving/control';
import { HARD_BRAKING } from '../../rules/driving/hazards';
import { CLEAN_STOP_MPH, forcedResult } from '../../rules/driving/maneuvers';
import { SHARPEST_TURN, TABLE_ONE } from '../../rules/driving/table-one';
import {
  costText,
  TABLE_TWO_DICE,
  tableTwoModifier,
  tableTwoResult,
  type LossOfControl,
} from '../../rules/driving/table-two';
import { numeral, turnText } from '../../rules/driving/turns';
import { CONTROL, roundOf, type ControlValues } from './control-fields';
import { useControlVehicles } from './control-vehicles';
import { ControlAnswer, verdict } from './ControlAnswer';
import { TableTwoOdds } from './TableTwoOdds';

const BENDS = Array.from({ length: SHARPEST_TURN + 1 }, (_, from) => ({
  from,
  label: (numeral(from) || 'None') + (from === SHARPEST_TURN ? '+' : ''),
}));

// prettier-ignore
const SELDOM_FLAGS = [
  'debris', 'obstacle', 'oil', 'loose', 'leaving-cargo', 'wounded', 'driver-out', 'no-driver', 'spoiler', 'antilock', 'bike',
] as const;

interface Props {
  readonly preset?: Partial<ControlValues>;
  /** A tracker's button. The result is `kept` or a row of Table Two, once the dice have settled it. */
  readonly actions?: (result: LossOfControl | 'kept' | undefined, values: ControlValues) => ComponentChildren;
}

export default function Control({ preset, actions }: Props): JSX.Element {
  const tool = useTool(CONTROL, preset);
  const { values } = tool;
  const vehicles = useControlVehicles();
  const readings = { tableOne: tool.reading(TABLE_ONE), braking: tool.reading(HARD_BRAKING) };
  const check = controlCheck(roundOf(values), readings);
  const { rating, turn, needed } = check;
  const cellOf = (of: ControlCheck): string => `Rating ${figure(of.rating.value)}, ${turnText(of.turn.value)}`;

  // A number read from the real table holds for one cell only.
  const set = (changes: Partial<ControlValues>): void => {
    const isSameCell = cellOf(controlCheck(roundOf({ ...values, ...changes }), readings)) === cellOf(check);
    tool.set(isSameCell ? changes : { ...changes, 'table-one': null });
  };
  const bind: typeof tool.bind = (key) => ({ ...tool.bind(key), onChange: (value) => set({ [key]: value }) });

  const slowerRound = oneBandSlower(roundOf(values));
  const slowerChance = slowerRound && turn.value > 0 && controlCheck(slowerRound, readings).chance;
  const slower = slowerChance ? { mph: slowerRound.mph, chance: slowerChance } : undefined;
  const isKept = keepsControl(needed, values.roll);
  const isDriverOut = values['driver-out'] || values['no-driver'];
  const modifier = tableTwoModifier(values.mph, values.bike);
  const rolled =
    isKept === false && values['table-two'] !== null ? tableTwoResult(values['table-two'] + modifier.value) : undefined;
  const mustReroll = isDriverOut && rolled?.id === 'recovers';
  const result = mustReroll ? undefined : rolled;
  const forced = forcedResult(values.maneuver, values.mph);
  const outcome =
    isKept === false
      ? (result?.name ?? 'Roll on Table Two')
      : isKept && values.roll && turn.value
        ? 'Control kept'
        : undefined;
  const mustLookUp = readings.tableOne === 'own';

  return (
    <Calculator
      tool={tool}
      line={`${cellOf(check)}: ${verdict(needed)}${needed.kind === 'house-rule' ? ' (house rule)' : ''}`}
      answer={<ControlAnswer check={check} outcome={outcome} slower={slower} />}
      steps={[...rating.steps, ...turn.steps.map((step) => ({ ...step, label: `Turn: ${step.label}` }))]}
      actions={actions?.(isKept ? 'kept' : result, values)}
      below={
        <>
          <Outputs
            of={[
              { label: 'Turn total', name: 'turn-total', value: turn.value },
              'value' in needed && { label: 'Highest passing roll', name: 'needed', value: needed.value },
            ]}
          />
          {'steps' in needed && <Working label="Highest passing roll" steps={needed.steps} />}
          <TableTwoOdds modifier={modifier} isDriverOut={isDriverOut} result={result} />
        </>
      }
    >
      {mustLookUp && <NumberInput {...bind('table-one')} />}
      <Bands {...bind('turn')} bands={BENDS} />
      <NumberInput {...bind('mph')} />
      <Select {...bind('maneuver')} />
      <FillFrom tool={{ ...tool, set }} label="Vehicle" from={vehicles} />
      <NumberInput {...bind('sr')} />
      {forced && (
        <p class="notice full">
          Above {CLEAN_STOP_MPH} mph this maneuver <CiteLink cite="ruling:fast-spinout">ends in a {forced}</CiteLink>,
          even if you keep control.
        </p>
      )}
      <RollInput {...bind('roll')} dice={CONTROL_DIE} />
      {isKept === false && <RollInput {...bind('table-two')} dice={TABLE_TWO_DICE} />}
      {mustReroll && <p class="notice full">With the driver out, control cannot be regained. Roll Table Two again.</p>}
      {result && (
        <p class="notice full">
          <CiteLink cite="rule:table-two">{result.name}</CiteLink>. {result.effect} {costText(result)}
        </p>
      )}
      <Folded label="Braking, hazards, own Table One">
        <NumberInput {...bind('braking')} />
        <NumberInput {...bind('max-ac')} />
        <NumberInput {...bind('damage')} />
        <NumberInput {...bind('wheels-lost')} />
        <NumberInput {...bind('further')} />
        {SELDOM_FLAGS.map((key) => (
          <Flag {...bind(key)} key={key} />
        ))}
        {!mustLookUp && <NumberInput {...bind('table-one')} />}
      </Folded>
    </Calculator>
  );
}
