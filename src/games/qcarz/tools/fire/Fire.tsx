import type { JSX } from 'preact';
import { choiceField, dieField, flagField, numberField, textField } from '@/core/fields';
import { counted } from '@/core/format';
import type { Values } from '@/core/link';
import { NEVER, percentText } from '@/core/odds';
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
import { catchesFire } from '../../rules/combat/burning';
import {
  EXTINGUISHER,
  EXTINGUISHER_USES,
  FIRE_AND_CREW,
  FIRE_DIE,
  fireNumber,
  fireRounds,
} from '../../rules/combat/fire';
import { TANK_IDS, TANKS } from '../../rules/design/parts/gas-tanks';
import { Blaze } from './Blaze';
import { readNumberList } from '../number-list';
import { useVehicles } from '../use-vehicles';

const MOST_FLAMES = 30;
const MOST_ROUNDS = 100;

const fields = {
  flames: numberField({ label: 'Flame hits now', default: 1, min: 0, max: MOST_FLAMES }),
  earlier: textField('Earlier rounds’ hits', 3 * MOST_ROUNDS),
  roll: dieField({ label: 'Fire roll', min: 1, max: FIRE_DIE.sides }),
  tank: choiceField({
    label: 'Gas tank',
    options: TANK_IDS.map((value) => ({ value, label: TANKS[value].name })),
    default: 'regular',
  }),
  extinguisher: numberField({ label: 'Extinguisher uses left', default: 0, min: 0, max: EXTINGUISHER_USES }),
  breached: flagField('A side is breached'),
  burning: flagField('Already on fire'),
};

const TOOL = {
  game: 'qcarz',
  id: 'fire',
  fields,
  switches: [EXTINGUISHER, FIRE_AND_CREW],
  questions: ({ flames, earlier, burning }: Values<typeof fields>) => ({ roll: [flames, earlier, burning] }),
};

export default function Fire(props: CalculatorProps<typeof fields>): JSX.Element {
  const tool = useTool(TOOL, props);
  const vehicles = useVehicles().filter(({ vehicle }) => vehicle.tank);
  const { values, bind } = tool;
  const list = readNumberList(values.earlier, fields.earlier.label, MOST_FLAMES);
  const earlier = 'value' in list ? list.value : [];
  const rounds = fireRounds([...earlier, values.flames]);
  const { value: number, steps } = fireNumber(rounds[earlier.length - 1]?.number ?? 0, values.flames);
  const chance = percentText(rounds[earlier.length]?.chance ?? NEVER);
  const isAlight = values.burning || (values.roll !== null && catchesFire(values.roll, number));
  const outcome = isAlight ? 'It is on fire' : values.roll !== null && 'No fire this round';
  const nextRound = (): void =>
    tool.set({ earlier: [...earlier, values.flames].join(' '), flames: 0, burning: isAlight });
  const answer = values.burning ? (
    <>
      <p class="headline">{outcome}</p>
      <p>It burns each round until it is put out.</p>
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
      line={`Round ${earlier.length + 1}, ${[!values.burning && needs, outcome && outcome.toLowerCase()].filter(Boolean).join('; ')}`}
      answer={answer}
      refusal={'problem' in list && `No answer yet: check ${fields.earlier.label}.`}
      steps={steps}
      below={
        <>
          <Blaze values={values} extinguisher={tool.reading(EXTINGUISHER)} crew={tool.reading(FIRE_AND_CREW)} />
          {!values.burning && (
            <Bars
              caption="Chance of having caught fire, if no more flames hit"
              bars={rounds.map((round, i) =>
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
        onClick={nextRound}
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
