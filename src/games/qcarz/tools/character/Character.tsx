import { Fragment, type JSX } from 'preact';
import { counted } from '@/core/format';
import { percentText, chanceOf } from '@/core/odds';
import { note, type Step } from '@/core/steps';
import { Calculator } from '@/ui/calculator/Calculator';
import { Choice, Select } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { ATTRIBUTE_DICE, ATTRIBUTE_IDS, ATTRIBUTES, pointsLeft } from '../../rules/characters';
import {
  chanceToWin,
  CONTEST_DIE,
  CONTEST_ROLL,
  contestOdds,
  contestResult,
  contestScore,
  featChance,
  featSucceeds,
} from '../../rules/contests';
import { CHARACTER, contestDie, type CharacterTool } from './character-fields';

/** One task's share of the calculator. */
interface Task {
  readonly answer: JSX.Element;
  readonly line: string;
  readonly steps: readonly Step[];
  readonly children: JSX.Element;
}

const RESULTS = { win: 'You win', lose: 'They win', again: 'Roll again' };

function create({ values, bind }: CharacterTool): Task {
  const { value: left, steps } = pointsLeft(values.points ?? 0, values);
  const line = ATTRIBUTE_IDS.map((id) => `${ATTRIBUTES[id]} ${values[id]}`).join(', ');
  const isRolled = values.points !== null;
  return {
    line,
    steps: isRolled ? steps : [note('Four dice, shared among four scores of 1 to 10', 'rule:characters')],
    answer: (
      <>
        <p class="headline">
          {isRolled ? (
            <>
              Points left: <Output name="left" value={left} />
            </>
          ) : (
            'Roll 4d10 for your points'
          )}
        </p>
        <p>{isRolled && left < 0 ? `Take back ${counted(-left, 'point')}.` : line}</p>
      </>
    ),
    children: (
      <>
        <div class="full">
          <RollInput {...bind('points')} dice={ATTRIBUTE_DICE} />
        </div>
        {[ATTRIBUTE_IDS.slice(0, 2), ATTRIBUTE_IDS.slice(2)].map((pair) => (
          <div class="fields full">
            {pair.map((id) => (
              <NumberInput {...bind(id)} key={id} />
            ))}
          </div>
        ))}
      </>
    ),
  };
}

function contest({ values, bind, set, reading: readingOf }: CharacterTool): Task {
  const { attribute, roll, 'rival-roll': rivalRoll } = values;
  const reading = readingOf(CONTEST_ROLL);
  const own = contestScore(`Your ${ATTRIBUTES[attribute]}`, values[attribute], values.wounded, reading);
  const rival = contestScore('Theirs', values.rival, values['rival-wounded'], reading);
  const scores = { own: own.value, rival: rival.value };
  const chance = chanceToWin(scores, reading);
  const again = chanceOf(contestOdds(scores, reading), (result) => result === 'again');
  const target = (mine: number, theirs: number): string =>
    reading === 'under-own' ? `${mine} or less` : `over ${reading === 'over-own' ? mine : theirs}`;
  const needs = `You need ${target(own.value, rival.value)}, they need ${target(rival.value, own.value)}`;
  const result = roll && rivalRoll && RESULTS[contestResult(scores, { own: roll, rival: rivalRoll }, reading)];
  return {
    line: `${ATTRIBUTES[attribute]} contest: ${result || needs}`,
    steps: [...own.steps, ...rival.steps, note('Whose score to beat', 'ruling:contest-roll')],
    answer: (
      <>
        <p class="headline">{result || needs}</p>
        {chance ? (
          <p>
            <Output name="chance" value={percentText(chance)} /> to win in the end ·{' '}
            <Output name="again" value={percentText(again)} /> of rolls tie
          </p>
        ) : (
          <p>Every roll ties, so this contest is a draw.</p>
        )}
      </>
    ),
    children: (
      <>
        <div class="full">
          <Select {...bind('attribute')} />
        </div>
        <NumberInput {...bind(attribute)} key={attribute} label={`Your ${ATTRIBUTES[attribute]}`} />
        <NumberInput {...bind('rival')} />
        <div class="fields full">
          {(['roll', 'rival-roll'] as const).map((key) => (
            <RollInput
              {...bind(key)}
              onChange={(die) => set(contestDie(values, key, die, true))}
              onRoll={(die) => set(contestDie(values, key, die, false))}
              dice={CONTEST_DIE}
            />
          ))}
        </div>
        <Flag {...bind('wounded')} />
        <Flag {...bind('rival-wounded')} />
      </>
    ),
  };
}

function feat({ values, bind, reading: readingOf }: CharacterTool): Task {
  const { attribute, roll } = values;
  const reading = readingOf(CONTEST_ROLL);
  const { value, steps } = contestScore(ATTRIBUTES[attribute], values[attribute], values.wounded, reading);
  const needs = reading === 'over-own' ? `Succeeds on over ${value}` : `Succeeds on ${value} or less`;
  const headline = roll === null ? needs : featSucceeds(value, roll, reading) ? 'Success' : 'Failure';
  return {
    line: `${ATTRIBUTES[attribute]} feat: ${headline}`,
    steps: [...steps, note('Whose score to beat', 'ruling:contest-roll')],
    answer: (
      <>
        <p class="headline">
          {headline} · <Output name="chance" value={percentText(featChance(value, reading))} />
        </p>
        <p>The player on your left rolls 1d10.</p>
      </>
    ),
    children: (
      <>
        <Select {...bind('attribute')} />
        <NumberInput {...bind(attribute)} key={attribute} />
        <RollInput {...bind('roll')} label="The roll" dice={CONTEST_DIE} />
        <Flag {...bind('wounded')} />
      </>
    ),
  };
}

const TASKS = { create, contest, feat };

/** A rule presets the `task` that it teaches. */
export default function Character(props: CalculatorProps<typeof CHARACTER.fields>): JSX.Element {
  const tool = useTool(CHARACTER, props);
  const { children, ...task } = TASKS[tool.values.task](tool);
  return (
    <Calculator tool={tool} {...task}>
      <Choice {...tool.bind('task')} />
      <Fragment key={tool.values.task}>{children}</Fragment>
    </Calculator>
  );
}
