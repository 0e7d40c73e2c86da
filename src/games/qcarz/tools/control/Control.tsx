import type { JSX } from 'preact';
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
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { CONTROL_DIE, keepsControl, oneBandSlower } from '../../rules/driving/control';
import type { Offer } from '@/ui/calculator/ResultButtons';
import type { Checked } from '../../rules/fight/checking';
import { CLEAN_STOP_MPH, forcedResult } from '../../rules/driving/maneuvers';
import { SHARPEST_TURN, TABLE_ONE } from '../../rules/driving/table-one';
import {
  costText,
  REROLL_TEXT,
  TABLE_TWO_DICE,
  tableTwoModifier,
  tableTwoResult,
  type LossOfControl,
} from '../../rules/driving/table-two';
import { numeral, turnText } from '../../rules/driving/turns';
import { checkOf, CONTROL, filledBy, roundOf, type ControlFields } from './control-fields';
import { useVehicles } from '../use-vehicles';
import { ControlAnswer } from './ControlAnswer';
import { TableTwoOdds } from './TableTwoOdds';
import { verdict } from './verdict';

const BENDS = Array.from({ length: SHARPEST_TURN + 2 }, (_, from) => ({
  from,
  label: (numeral(from) || 'None') + (from > SHARPEST_TURN ? '+' : ''),
}));

// prettier-ignore
const SELDOM_FLAGS = [
  'debris', 'obstacle', 'oil', 'loose', 'leaving-cargo', 'wounded', 'driver-out', 'no-driver', 'spoiler', 'antilock', 'bike',
] as const;

/** A table that rolls its own dice may simply say how the check went, unless the die entered says otherwise. */
function offersOf(
  isKept: boolean | undefined,
  row: LossOfControl | undefined,
  made: Omit<Checked, 'result'>,
): Offer<Checked>[] {
  if (row) return [{ label: `Apply: ${row.name.toLowerCase()}`, result: { ...made, result: row.id } }];
  return [
    { label: 'Lost control', isPlain: isKept !== false, result: isKept ? undefined : { ...made, result: 'lost' } },
    { label: 'Kept control', result: isKept === false ? undefined : { ...made, result: 'kept' } },
  ];
}

export default function Control(props: CalculatorProps<ControlFields, Checked>): JSX.Element {
  const tool = useTool(CONTROL, props);
  const { values, bind, choices } = tool;
  const vehicles = useVehicles().filter(({ vehicle }) => vehicle.size !== 'person');
  const check = checkOf(roundOf(values), choices);
  const { rating, turn, needed } = check;
  const slowerRound = oneBandSlower(roundOf(values));
  const slowerChance = slowerRound && turn.value > 0 && checkOf(slowerRound, choices).chance;
  const slower = slowerChance ? { mph: slowerRound.mph, chance: slowerChance } : undefined;
  const isKept = keepsControl(needed, values.roll);
  const isDriverOut = values['driver-out'] || values['no-driver'];
  const modifier = tableTwoModifier(values.mph, values.bike);
  const total = isKept === false ? values['table-two'] : null;
  const result = total === null ? undefined : tableTwoResult(total + modifier.value, isDriverOut);
  const forced = forcedResult(values.maneuver, values.mph);
  const outcome =
    isKept === false
      ? (result?.name ?? 'Roll on Table Two')
      : isKept && values.roll && turn.value
        ? 'Control kept'
        : undefined;
  const mustLookUp = tool.reading(TABLE_ONE) === 'own';

  return (
    <Calculator
      tool={tool}
      line={`Rating ${figure(rating.value)}, ${turnText(turn.value)}: ${verdict(needed)}${needed.kind === 'house-rule' ? ' (house rule)' : ''}`}
      answer={<ControlAnswer check={check} outcome={outcome} slower={slower} />}
      steps={[...rating.steps, ...turn.steps.map((step) => ({ ...step, label: `Turn: ${step.label}` }))]}
      onResult={props.onResult}
      offers={offersOf(isKept, result, { maneuver: values.maneuver, mph: values.mph })}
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
      {!props.onResult && (
        <FillFrom
          tool={tool}
          label="Vehicle"
          from={vehicles.map(({ group, vehicle }) => ({ group, label: vehicle.name, values: filledBy(vehicle) }))}
        />
      )}
      <NumberInput {...bind('sr')} />
      {forced && (
        <p class="notice full">
          Above {CLEAN_STOP_MPH} mph this maneuver <CiteLink cite="ruling:fast-spinout">ends in a {forced}</CiteLink>,
          even if you keep control.
        </p>
      )}
      <RollInput {...bind('roll')} dice={CONTROL_DIE} />
      {isKept === false && <RollInput {...bind('table-two')} dice={TABLE_TWO_DICE} />}
      {total !== null && !result && <p class="notice full">{REROLL_TEXT}</p>}
      {result && (
        <p class="notice full">
          <CiteLink cite="rule:table-two">{result.name}</CiteLink>. {result.effect} {costText(result)}
        </p>
      )}
      <Folded label="Braking, hazards, own Table One">
        <NumberInput {...bind('braking')} />
        <NumberInput {...bind('max-ac')} />
        <NumberInput {...bind('damage')} />
        <NumberInput {...bind('damage-turns')} />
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
