import type { JSX } from 'preact';
import { Calculator } from '@/ui/calculator/Calculator';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { conditionOf, harmFrom, V_HARM, vHarmAfter, type Hit } from '../../rules/v-harm';
import { hitOf, V_HARM_TOOL } from './v-harm-inputs';

export default function VHarm(props: CalculatorProps<typeof V_HARM_TOOL.fields, Hit>): JSX.Element {
  const tool = useTool(V_HARM_TOOL, props);
  const hit = hitOf(tool.values);
  const { incoming, marked, vArmor, armor } = hit;
  const { vehicle, occupants } = harmFrom(incoming, vArmor, armor);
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
  const line = `${incoming} V-Harm incoming: ${vehicle.value} to the vehicle, ${occupants.value} harm to each occupant`;
  return (
    <Calculator
      tool={tool}
      line={line}
      answer={answer}
      steps={occupants.steps}
      onResult={props.onResult}
      offers={[{ label: 'Apply', result: hit }]}
    >
      <NumberInput {...tool.bind('incoming')} />
      <NumberInput {...tool.bind('marked')} />
      <NumberInput {...tool.bind('v-armor')} />
      <NumberInput {...tool.bind('armor')} />
    </Calculator>
  );
}
