import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rollDice, rollDie } from '@/browser/roll';
import { numberField } from '@/core/fields';
import { counted, signed } from '@/core/format';
import { CiteLink } from '../CiteLink';
import { answerRange, type Question, type RollQuestion } from '@/core/procedure';
import './ask.css';

interface Props<Asked extends Question> {
  readonly question: Asked;
  readonly onAnswer: (answer: number) => void;
  /** A further button, beside Roll. */
  readonly children?: ComponentChildren;
}

/** Up to this many totals each get a button, which covers a d10 and 2d6. */
const MOST_BUTTONS = 11;

function Total({ question, onAnswer }: Props<RollQuestion>): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const { count, sides, plus } = question.dice;
  const isPercentile = sides === 100;
  const label = isPercentile
    ? 'Percentile roll'
    : `Total of ${counted(count, 'die', 'dice')}${plus ? `, before ${signed(plus)}` : ''}`;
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
        <input
          inputMode="numeric"
          autocomplete="off"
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
export function Ask({ question, onAnswer, children }: Props<Question>): JSX.Element {
  const isRoll = question.kind === 'roll';
  const { min, max } = answerRange(question);
  const isTyped = isRoll && max - min >= MOST_BUTTONS;
  const rollIt = (): void =>
    onAnswer(isRoll ? rollDice({ ...question.dice, plus: 0 }).total : rollDie(question.options.length));
  return (
    <div class={`ask ${question.kind}`} role="group" aria-label={question.prompt}>
      <p class="prompt">
        <CiteLink cite={question.cite}>{question.prompt}</CiteLink>
        {isRoll && !isTyped && (
          <small>
            {' '}
            Tap {min > 1 ? 'the total' : 'what the die shows'}
            {question.dice.plus !== 0 && `, before ${signed(question.dice.plus)}`}.
          </small>
        )}
      </p>
      {isTyped ? (
        <Total question={question} onAnswer={onAnswer} />
      ) : (
        Array.from({ length: max - min + 1 }, (_, i) => (
          <button type="button" onClick={() => onAnswer(min + i)}>
            {isRoll ? min + i : question.options[i]}
          </button>
        ))
      )}
      {(isRoll || question.isRandom) && (
        <button type="button" class="roll-it" onClick={rollIt}>
          Roll
        </button>
      )}
      {children}
    </div>
  );
}
