import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { percentText } from '@/core/odds';
import { note } from '@/core/steps';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { RollInput } from '@/ui/controls/RollInput';
import { TextInput } from '@/ui/controls/TextInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import {
  EXPLODES_ON,
  EXTINGUISHER,
  EXTINGUISHES_ON,
  FIRE_AND_CREW,
  FIRE_DAMAGE,
  FIRE_DIE,
  fireCheck,
  fireRounds,
} from '../../rules/combat/fire';
import { TANKS } from '../../rules/design/parts/gas-tanks';
import { useVehicles } from '../use-vehicles';
import { Blaze } from './Blaze';
import { earlierFlames, FIRE, MOST_ROUNDS, nextRoundOf } from './fire-inputs';

export default function Fire(props: CalculatorProps<typeof FIRE.fields>): JSX.Element {
  const tool = useTool(FIRE, props);
  const vehicles = useVehicles().filter(({ vehicle }) => vehicle.tank);
  const { values, bind } = tool;
  const list = earlierFlames(values);
  const earlier = 'value' in list ? list.value : [];
  const flamesByRound = [...earlier, values.flames];
  const check = fireCheck(earlier, values);
  const { value: number, steps } = check.number;
  const chance = percentText(check.chance);
  const outcome = check.isAlight ? 'It is on fire' : values.roll !== null && 'No fire this round';
  const eachRound = [
    `Each round, every part takes ${FIRE_DAMAGE}.`,
    values.extinguisher > 0 && `It is put out on ${EXTINGUISHES_ON[tool.reading(EXTINGUISHER)].text}.`,
    TANKS[values.tank].explodesInFire && `It explodes on ${EXPLODES_ON}.`,
  ]
    .filter(Boolean)
    .join(' ');
  const answer = values.burning ? (
    <>
      <p class="headline">{outcome}</p>
      <p>{eachRound}</p>
    </>
  ) : (
    <>
      <p class="headline">
        {number ? 'Catches fire on ' : 'No roll: fire number '}
        <Output name="fire-number" value={number} />
        {number > 1 && ' or less'}
      </p>
      <p>
        <Output name="chance" value={chance} /> on 1d10
        {outcome && <b> · {outcome}</b>}
      </p>
    </>
  );
  const needs = `${counted(values.flames, 'flame weapon')}: fire number ${number} (${chance})`;

  return (
    <Calculator
      tool={tool}
      line={`Round ${earlier.length + 1}, ${[!values.burning && needs, outcome && outcome.toLowerCase()].filter(Boolean).join('; ')}${values.burning ? `. ${eachRound}` : ''}`}
      answer={answer}
      refusal={'problem' in list && `No answer yet: check ${FIRE.fields.earlier.label}.`}
      steps={values.burning ? [note('On fire', 'rule:fire#while-it-burns')] : steps}
      below={
        <>
          <Blaze values={values} extinguisher={tool.reading(EXTINGUISHER)} crew={tool.reading(FIRE_AND_CREW)} />
          {!values.burning && (
            <Bars
              caption="Chance of having caught fire, if no more flames hit"
              bars={fireRounds(flamesByRound).map((round, i) =>
                chanceBar(`Round ${i + 1}: fire number ${round.number}`, round.byNow, i === earlier.length),
              )}
            />
          )}
        </>
      }
    >
      <NumberInput {...bind('flames')} />
      {!values.burning && <RollInput {...bind('roll')} dice={FIRE_DIE} />}
      <p class="source">
        A flame-thrower or WP mortar shell <CiteLink cite="rule:fire#catching-fire">counts as</CiteLink> two, and a
        heavy flame-thrower as three. Leave out hits on unbreached{' '}
        <CiteLink cite="rule:fire#fireproofing">fireproof armor</CiteLink>.
      </p>
      <TextInput {...bind('earlier')} />
      <button
        type="button"
        class="primary"
        disabled={'problem' in list || earlier.length >= MOST_ROUNDS}
        onClick={() => tool.set(nextRoundOf(flamesByRound, check.isAlight))}
      >
        Next round
      </button>
      {'problem' in list && (
        <p class="problem" role="alert">
          {list.problem}
        </p>
      )}
      <Group label="Once it burns">
        <FillFrom
          tool={tool}
          label="Vehicle"
          from={vehicles.map(({ vehicle: { name, tank, extinguisherUses }, group }) => ({
            label: name,
            group,
            values: { tank: tank?.type, extinguisher: extinguisherUses },
          }))}
        />
        <Select {...bind('tank')} />
        <NumberInput {...bind('extinguisher')} />
        <Flag {...bind('burning')} />
        {tool.reading(FIRE_AND_CREW) === 'breached' && <Flag {...bind('breached')} />}
      </Group>
    </Calculator>
  );
}
