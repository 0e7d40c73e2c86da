import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rollDice, rollDie } from '@/browser/roll';
import { successesIn } from '@/core/dice';
import { numberField } from '@/core/fields';
import { counted, signed } from '@/core/format';
import { CiteLink } from '../CiteLink';
import { answerRange, type Question } from '@/core/procedure';
import { NumberBox } from './NumberBox';
import './ask.css';

interface Props<Asked = Question> {
  readonly question: Asked;
  readonly onAnswer: (answer: number) => void;
  /** A further button, beside Roll. */
  readonly children?: ComponentChildren;
}

type DiceQuestion = Exclude<Question, { kind: 'pick' }>;

/** Up to this many answers each get a button, which covers a d10 and 2d6. */
const MOST_BUTTONS = 11;

const beforePlus = ({ dice }: DiceQuestion): string => (dice.plus ? `, before ${signed(dice.plus)}` : '');

function whatToTap({ kind, dice }: DiceQuestion): string {
  if (kind === 'pool') return `the successes on ${counted(dice.count, 'die', 'dice')}`;
  return dice.count > 1 ? 'the total' : 'what the die shows';
}

/** What the Roll button does, for a question that the site can roll. */
function rollerOf(question: Question): (() => number) | false {
  if (question.kind === 'pick') return question.isRandom && (() => rollDie(question.options.length));
  if (question.kind === 'roll') return () => rollDice({ ...question.dice, plus: 0 }).total;
  const { dice, lowestSuccess } = question;
  return lowestSuccess !== null && (() => successesIn(rollDice(dice).faces, lowestSuccess));
}

function Typed({ question, onAnswer }: Props<DiceQuestion>): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const { count, sides } = question.dice;
  const isPercentile = sides === 100;
  const label = isPercentile
    ? 'Percentile roll'
    : `${question.kind === 'pool' ? 'Successes on' : 'Total of'} ${counted(count, 'die', 'dice')}${beforePlus(question)}`;
  const enter = (): void => {
    const typed = isPercentile && text.trim() === '00' ? String(sides) : text;
    const parsed = numberField({ label, default: count, ...answerRange(question) }).parse(typed);
    if ('value' in parsed) onAnswer(parsed.value);
    else setProblem(parsed.problem);
  };
  return (
    <>
      <label class="total">
        <span class="label">{label}</span>
        <NumberBox
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && enter()}
        />
      </label>
      <button type="button" class="primary" onClick={enter}>
        OK
      </button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

/** One question of a procedure: tap or type what the real dice show, or have it rolled. Give each question a new key. */
export function Ask({ question, onAnswer, children }: Props): JSX.Element {
  const isRoll = question.kind !== 'pick';
  const { min, max } = answerRange(question);
  const isTyped = isRoll && max - min >= MOST_BUTTONS;
  const roller = rollerOf(question);
  return (
    <div class={`ask ${question.kind}`} role="group" aria-label={question.prompt}>
      <p class="prompt">
        <CiteLink cite={question.cite}>{question.prompt}</CiteLink>
        {isRoll && !isTyped && (
          <small>
            {' '}
            Tap {whatToTap(question)}
            {beforePlus(question)}.
          </small>
        )}
      </p>
      {isTyped ? (
        <Typed question={question} onAnswer={onAnswer} />
      ) : (
        Array.from({ length: max - min + 1 }, (_, i) => (
          <button type="button" data-repeats={isRoll ? 'die' : undefined} onClick={() => onAnswer(min + i)}>
            {isRoll ? min + i : question.options[i]}
          </button>
        ))
      )}
      {roller && (
        <button type="button" class="roll-it" onClick={() => onAnswer(roller())}>
          Roll
        </button>
      )}
      {children}
    </div>
  );
}
