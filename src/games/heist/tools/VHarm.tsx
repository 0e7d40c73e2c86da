import type { JSX } from 'preact';
import { numberField } from '@/core/fields';
import type { Values } from '@/core/link';
import { Calculator } from '@/ui/calculator/Calculator';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { ResultButton } from '@/ui/tracker/ResultButton';
import { useTool } from '@/ui/calculator/use-tool';
import { conditionOf, harmFrom, HIGHEST_RATING, V_HARM, vHarmAfter, type Harm } from '../rules/v-harm';

const TOOL = {
  game: 'heist',
  id: 'v-harm',
  fields: {
    incoming: numberField({ label: 'Incoming V-Harm', default: 2, min: 0, max: 99 }),
    marked: numberField({ label: 'Already marked', default: 0, min: 0, max: V_HARM.full }),
    'v-armor': numberField({ label: 'V-Armor', default: 0, min: 0, max: HIGHEST_RATING }),
    armor: numberField({ label: 'Armor', default: 0, min: 0, max: HIGHEST_RATING }),
  },
};

interface Props {
  readonly preset?: Partial<Values<typeof TOOL.fields>>;
  readonly onResult?: (harm: Harm, marked: number) => void;
}

export default function VHarm({ preset, onResult }: Props): JSX.Element {
  const tool = useTool(TOOL, preset);
  const { incoming, marked, 'v-armor': vArmor, armor } = tool.values;
  const harm = harmFrom(incoming, vArmor, armor);
  const { vehicle, occupants } = harm;
  const after = vHarmAfter(marked, vehicle.value);
  const answer = (
    <>
      <Outputs
        of={[
          { name: 'vehicle', label: 'The vehicle takes', value: vehicle.value, unit: 'V-Harm' },
          { name: 'occupants', label: 'Each occupant takes', value: occupants.value, unit: 'harm' },
        ]}
      />
      <p>
        <Output name="track" value={after} /> of {V_HARM.full} marked: {conditionOf(after)}
      </p>
    </>
  );
  const actions = onResult && <ResultButton onClick={() => onResult(harm, after)}>Apply</ResultButton>;
  const line = `${incoming} V-Harm incoming: ${vehicle.value} to the vehicle, ${occupants.value} harm to each occupant`;
  return (
    <Calculator tool={tool} line={line} answer={answer} steps={occupants.steps} actions={actions}>
      <NumberInput {...tool.bind('incoming')} />
      <NumberInput {...tool.bind('marked')} />
      <NumberInput {...tool.bind('v-armor')} />
      <NumberInput {...tool.bind('armor')} />
    </Calculator>
  );
}
