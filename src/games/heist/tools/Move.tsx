import type { JSX } from 'preact';
import { bandText } from '@/core/bands';
import { highestTotal, lowestTotal } from '@/core/dice';
import { numberField, optionalNumberField } from '@/core/fields';
import { figure, signed } from '@/core/format';
import type { Values } from '@/core/link';
import { percentText } from '@/core/odds';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { CiteLink } from '@/ui/CiteLink';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { ResultButton } from '@/ui/tracker/ResultButton';
import { useTool } from '@/ui/calculator/use-tool';
import { HEAT } from '../rules/heat';
import { MOVE_DICE, moveModifier, resultChance, resultOf, RESULTS, type ResultId } from '../rules/moves';
import { ongoing, STACKING } from '../rules/ongoing';
import { V_HARM } from '../rules/v-harm';

const TOOL = {
  game: 'heist',
  id: 'move',
  switches: [STACKING],
  fields: {
    stat: numberField({ label: 'Stat', default: 0, min: -9, max: 9 }),
    tag: numberField({ label: 'Tags and forward', default: 0, min: -9, max: 9 }),
    heat: numberField({ label: 'Heat marked', default: 0, min: 0, max: HEAT.full }),
    'v-harm': numberField({ label: 'V-Harm marked', default: 0, min: 0, max: V_HARM.full }),
    ongoing: numberField({ label: 'Other ongoing', default: 0, min: -20, max: 20 }),
    roll: optionalNumberField({ label: 'Dice total', min: lowestTotal(MOVE_DICE), max: highestTotal(MOVE_DICE) }),
  },
};

export type MovePreset = Partial<Values<typeof TOOL.fields>>;

interface Props {
  readonly preset?: MovePreset;
  readonly onResult?: (result: ResultId) => void;
}

export default function Move({ preset, onResult }: Props): JSX.Element {
  const tool = useTool(TOOL, preset);
  const { stat, tag, heat, 'v-harm': vHarm, ongoing: other, roll } = tool.values;
  const { value: modifier, steps } = moveModifier(stat, tag, ongoing({ heat, vHarm, other }, tool.reading(STACKING)));
  const rolled = roll === null ? undefined : { total: roll + modifier, ...resultOf(roll + modifier) };
  const odds = RESULTS.map((result) => ({
    ...result,
    band: bandText(RESULTS, result),
    chance: resultChance(modifier, result.id),
  }));
  const dice = `2d6${modifier < 0 ? '' : '+'}${figure(modifier)}`;
  const line = rolled
    ? `${dice} makes ${figure(rolled.total)}: ${rolled.name.toLowerCase()}`
    : `${dice}: ${odds.map(({ name, chance }) => `${name.toLowerCase()} ${percentText(chance)}`).join(', ')}`;

  const answer = (
    <>
      <p class="headline">
        {rolled ? '' : 'Roll '}2d6{modifier === 0 && '+'}
        <Output name="modifier" value={signed(modifier)} />
        {rolled && (
          <>
            {' '}
            = <Output name="total" value={rolled.total} />: {rolled.name.toLowerCase()}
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
        bars={odds.map(({ id, name, band, chance }) => chanceBar(`${name}, ${band}`, chance, id === rolled?.id))}
      />
      <p class="source">
        The chapter never names its dice. These are <CiteLink cite="ruling:dice">our reading</CiteLink>.
      </p>
    </>
  );
  const actions = onResult && (
    <ResultButton disabled={!rolled} onClick={() => rolled && onResult(rolled.id)}>
      Mark the {rolled?.name.toLowerCase() ?? 'result'}
    </ResultButton>
  );
  return (
    <Calculator tool={tool} line={line} answer={answer} steps={steps} below={below} actions={actions}>
      <NumberInput {...tool.bind('stat')} />
      <NumberInput {...tool.bind('tag')} />
      <NumberInput {...tool.bind('heat')} />
      <NumberInput {...tool.bind('v-harm')} />
      <NumberInput {...tool.bind('ongoing')} />
      <RollInput {...tool.bind('roll')} dice={MOVE_DICE} />
      {(heat >= HEAT.full || vHarm >= V_HARM.full) && (
        <p class="notice">
          {vHarm >= V_HARM.full ? 'This vehicle is scrap.' : 'With Heat full, its owner is in prison.'}
        </p>
      )}
    </Calculator>
  );
}
