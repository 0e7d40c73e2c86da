import type { ComponentChildren, JSX } from 'preact';
import { AfterPause } from '@/ui/AfterPause';
import { Bands } from '@/ui/controls/Bands';
import { Calculator } from '@/ui/calculator/Calculator';
import { Choice } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { NumberInput } from '@/ui/controls/NumberInput';
import { useTool } from '@/ui/calculator/use-tool';
import { FIREARMS } from '../../rules/combat/firearms';
import { AIMING, CALLED_SHOTS, toHit, type Shot, type ToHit as Result } from '../../rules/combat/to-hit';
import { Duel } from './Duel';
import { RollShot } from './RollShot';
import { rangeButtons, SPEED_BUTTONS } from './shot-bands';
import { shotOf, TO_HIT, type ShotValues } from './shot-inputs';
import { ShotAnswer, shotLine } from './ShotAnswer';
import { ShotCharts } from './ShotCharts';
import { Weapons } from './Weapons';
import './to-hit.css';

interface Props {
  /** From the tracker, which has already chosen the cars. */
  readonly preset?: Partial<ShotValues>;
  /** The tracker's way to take the result back, in place of Roll. */
  readonly actions?: (shot: Shot, result: Result) => ComponentChildren;
}

export default function ToHit({ preset, actions }: Props): JSX.Element {
  const tool = useTool(TO_HIT, preset);
  const shot = shotOf(tool.values);
  const readings = { calledShots: tool.reading(CALLED_SHOTS), aiming: tool.reading(AIMING) };
  const result = toHit(shot, readings);
  const { code, loads, topModifier } = FIREARMS[shot.weapon];
  const load = tool.bind('load');
  const loadOptions = load.field.options.filter(({ value }) => loads.includes(value));
  const unusable = [
    !loads.includes(shot.load) && 'take that ammunition or option',
    shot.lobbed && !topModifier && 'be lobbed',
  ];

  return (
    <Calculator
      tool={tool}
      line={shotLine(shot, result)}
      top={!preset && <Duel tool={tool} />}
      answer={<ShotAnswer shot={shot} result={result} />}
      steps={result.needed.steps}
      actions={actions ? actions(shot, result) : <RollShot key={JSON.stringify(shot)} result={result} />}
      below={
        <AfterPause>
          <ShotCharts shot={shot} readings={readings} payload={result.payload} />
        </AfterPause>
      }
    >
      {unusable.map(
        (what) =>
          what && (
            <p class="problem" role="alert">
              The {code} cannot {what}, so that is not counted.
            </p>
          ),
      )}
      {!preset && <Weapons tool={tool} />}
      <Bands {...tool.bind('yards')} bands={rangeButtons(shot)} across={6} />
      <Choice {...tool.bind('side')} />
      <Bands {...tool.bind('target-mph')} bands={SPEED_BUTTONS} />
      <Folded label="Weather, aiming, called shots, size…">
        <Flag {...tool.bind('smoke')} />
        <Flag {...tool.bind('rain')} />
        <Flag {...tool.bind('dark')} />
        <Flag {...tool.bind('aimed')} />
        <Flag {...tool.bind('wounded')} />
        <Flag {...tool.bind('painted')} />
        <Flag {...tool.bind('police')} />
        {(!!topModifier || shot.lobbed) && <Flag {...tool.bind('lobbed')} />}
        {(loads.length > 1 || shot.load !== 'regular') && <Choice {...load} options={loadOptions} />}
        <Choice {...tool.bind('at')} />
        <NumberInput {...tool.bind('own-mph')} />
        <NumberInput {...tool.bind('skid')} />
        <NumberInput {...tool.bind('target-cf')} />
        <Choice {...tool.bind('profile')} />
        <Choice {...tool.bind('computer')} />
      </Folded>
    </Calculator>
  );
}
