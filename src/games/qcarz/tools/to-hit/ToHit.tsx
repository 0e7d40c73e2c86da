import type { JSX } from 'preact';
import { rollDice } from '@/browser/roll';
import { counted } from '@/core/format';
import type { Offer } from '@/ui/calculator/ResultButtons';
import { AfterPause } from '@/ui/AfterPause';
import { Bands } from '@/ui/controls/Bands';
import { Calculator } from '@/ui/calculator/Calculator';
import { Choice } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { NumberInput } from '@/ui/controls/NumberInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { FIREARMS } from '../../rules/combat/firearms';
import {
  AIMING,
  CALLED_SHOTS,
  isHit,
  TO_HIT_DICE,
  toHit,
  type Shot,
  type ShotResult,
  type ToHit as Result,
} from '../../rules/combat/to-hit';
import { OWN_SPEED } from '../../rules/combat/to-hit-modifiers';
import { Duel } from './Duel';
import { RollShot } from './RollShot';
import { rangeButtons, SPEED_BUTTONS } from './shot-bands';
import { shotOf, TO_HIT, type ShotFields } from './shot-inputs';
import { ShotAnswer, shotLine } from './ShotAnswer';
import { ShotCharts } from './ShotCharts';
import { Weapons } from './Weapons';
import './to-hit.css';

interface Props extends CalculatorProps<ShotFields, ShotResult> {
  /** How many weapons fire together. */
  readonly linked?: number;
}

function offersOf(shot: Shot, result: Result, linked: number): Offer<ShotResult>[] {
  const canHit = result.chance.ways > 0n;
  const roll = (): ShotResult => {
    const rolls = Array.from({ length: linked }, () => rollDice(TO_HIT_DICE).total);
    return { shot, rolls, hits: rolls.filter((total) => isHit(result, total)).length };
  };
  return [
    { label: 'Miss', isPlain: true, result: { shot, hits: 0 } },
    ...Array.from({ length: linked }, (_, i) => ({
      label: linked > 1 ? counted(i + 1, 'hit') : 'Hit',
      result: canHit ? { shot, hits: i + 1 } : undefined,
    })),
    { label: 'Roll', isPlain: true, result: canHit ? roll : undefined },
  ];
}

export default function ToHit({ linked = 1, ...props }: Props): JSX.Element {
  const tool = useTool(TO_HIT, props);
  const { onResult } = props;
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
      top={!onResult && <Duel tool={tool} />}
      answer={<ShotAnswer shot={shot} result={result} />}
      steps={result.needed.steps}
      actions={!onResult && <RollShot key={JSON.stringify(shot)} result={result} />}
      onResult={onResult}
      offers={offersOf(shot, result, linked)}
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
      {!onResult && <Weapons tool={tool} />}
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
        <NumberInput {...tool.bind('own-mph')} isDefault={shot.ownMph <= OWN_SPEED.aboveMph} />
        <NumberInput {...tool.bind('skid')} />
        <NumberInput {...tool.bind('target-cf')} />
        <Choice {...tool.bind('profile')} />
        <Choice {...tool.bind('computer')} />
      </Folded>
    </Calculator>
  );
}
