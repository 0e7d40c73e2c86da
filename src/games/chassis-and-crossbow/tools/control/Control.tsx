import type { JSX } from 'preact';
import { bandText } from '@/core/bands';
import { figure, signed } from '@/core/format';
import { percentText } from '@/core/odds';
import { run } from '@/core/procedure';
import { note } from '@/core/steps';
import { CERTAIN_LOSS, controlRow, neededText } from '@/games/car-wars/rules/control';
import { SKIDS_AND_ROLLS, type CrashResult } from '@/games/car-wars/rules/crash-tables';
import { crashChance, keepControl } from '@/games/car-wars/rules/keep-control';
import { BRAKING, ROAD_HAZARDS, STEERING } from '@/games/car-wars/rules/maneuvers';
import { Asking } from '@/ui/calculator/Asking';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { CiteLink } from '@/ui/CiteLink';
import { Choice } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { checkFrom, CONTROL } from './control-fields';
import '../tools.css';

const UPSETS = [...STEERING, ...BRAKING, ...ROAD_HAZARDS].map(({ name, cause, difficulty }) => ({
  group: cause === 'maneuver' ? 'Maneuvers' : 'Hazards',
  label: `${name}, D${difficulty}`,
  values: { cause, difficulty },
}));

function verdictFor(needed: number | undefined): readonly [before: string, after: string] {
  if (needed === undefined) return ['', ': no roll needed'];
  return needed === CERTAIN_LOSS ? ['', ': control is lost'] : ['Roll ', ' or more on 1d6'];
}

export default function Control(props: CalculatorProps<typeof CONTROL.fields>): JSX.Element {
  const tool = useTool(CONTROL, props);
  const { values, bind } = tool;
  const { mph, status } = values;
  const check = checkFrom(values);
  const { needed, keeps, table, modifier } = check;
  const progress = run(keepControl(check), values.rolls);
  const row = controlRow(mph);
  const [before, after] = verdictFor(needed);
  const crashRoll = `2d6${modifier.value ? signed(modifier.value) : ''}`;
  const outcome = progress.result?.map(({ name }) => `. ${name}`).join('') ?? '';
  const bars = (caption: string, rows: readonly CrashResult[]): JSX.Element => (
    <Bars
      caption={caption}
      bars={rows.map((result) =>
        chanceBar(
          `${bandText(rows, result)}: ${result.name}`,
          crashChance(check, result),
          progress.result?.includes(result),
        ),
      )}
    />
  );

  return (
    <Calculator
      tool={tool}
      line={`${figure(mph)} mph at handling ${figure(status)}. ${before}${neededText(needed)}${after}${outcome}`}
      answer={
        <>
          <p class="headline">
            {before}
            <Output name="needed" value={neededText(needed)} />
            {after}
          </p>
          <Outputs
            of={[
              { name: 'chance', label: 'Keeps control', value: percentText(keeps) },
              { name: 'crash-modifier', label: 'Speed’s modifier', value: signed(row.crashModifier) },
              { name: 'crash-roll', label: 'Crash roll', value: crashRoll },
            ]}
          />
        </>
      }
      steps={[note(mph ? `${row.from}–${row.to} mph, at ${figure(status)}` : 'Not moving', 'rule:car-wars/control')]}
      below={
        <>
          <Working label={`Crash roll: ${crashRoll}`} steps={modifier.steps} />
          {bars(`If control is lost: table ${table === SKIDS_AND_ROLLS ? 1 : 2}`, table)}
          {table !== SKIDS_AND_ROLLS && bars('If control is lost: going on to table 1', SKIDS_AND_ROLLS)}
          <p class="source">
            Take the difficulty off your handling status first, with whatever{' '}
            <CiteLink cite="rule:car-wars/hazards#road-conditions">the road</CiteLink> adds. A vehicle{' '}
            <CiteLink cite="rule:car-wars/hazards#lost-tires">crippled by lost tires</CiteLink>, or a cycle whose{' '}
            <CiteLink cite="rule:car-wars/wounds#with-no-driver">rider is out</CiteLink>, gets no control roll.
          </p>
        </>
      }
    >
      <NumberInput {...bind('mph')} />
      <NumberInput {...bind('status')} />
      <div class="one-row full">
        <Choice {...bind('cause')} />
      </div>
      <NumberInput {...bind('difficulty')} />
      <FillFrom tool={tool} label="What happened" from={UPSETS} />
      {needed !== undefined && <Asking {...bind('rolls')} progress={progress} />}
      <NumberInput {...bind('skill')} />
      <Flag {...bind('wounded')} />
    </Calculator>
  );
}
