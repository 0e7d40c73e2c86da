import type { ComponentChildren, JSX } from 'preact';
import { counted, signed } from '@/core/format';
import { answerRange, type Question } from '@/core/procedure';
import { CiteLink } from '../CiteLink';
import { Pad } from './Pad';
import { isRollable, rollFor } from './roller';
import './ask.css';

interface Props {
  readonly question: Question;
  readonly onAnswer: (answer: number) => void;
  /** Further buttons, beside Roll. */
  readonly children?: ComponentChildren;
}

function whatToTap({ kind, dice }: Exclude<Question, { kind: 'pick' }>): string {
  const shown = dice.count > 1 || dice.sides > 10 ? 'the total' : 'what the die shows';
  const what = kind === 'pool' ? `the successes on ${counted(dice.count, 'die', 'dice')}` : shown;
  return ` Tap ${what}${dice.plus ? `, before ${signed(dice.plus)}` : ''}.`;
}

/** One question of a procedure: tap what the real dice show, or have it rolled. Give each question a new key. */
export function Ask({ question, onAnswer, children }: Props): JSX.Element {
  const roll = (): void => {
    const value = rollFor(question);
    if (value !== undefined) onAnswer(value);
  };
  return (
    <div
      class={`ask ${question.kind === 'pick' ? 'pick' : 'pad'}`}
      role="group"
      aria-label={question.prompt}
      data-awaited
    >
      <p class="prompt">
        <CiteLink cite={question.cite}>{question.prompt}</CiteLink>
        {question.kind !== 'pick' && <small>{whatToTap(question)}</small>}
      </p>
      {question.kind === 'pick' ? (
        question.options.map((option, i) => (
          <button type="button" onClick={() => onAnswer(i + 1)}>
            {option}
          </button>
        ))
      ) : (
        <Pad {...answerRange(question)} onPick={onAnswer} />
      )}
      {isRollable(question) && (
        <button type="button" class="roll-it" onClick={roll}>
          Roll
        </button>
      )}
      {children}
    </div>
  );
}
