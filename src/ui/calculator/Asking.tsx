import type { JSX } from 'preact';
import type { Field } from '@/core/fields';
import { answerTo, type Answer, type Progress } from '@/core/procedure';
import { Ask } from '../controls/Ask';
import type { Bound } from '../controls/bound';
import { Remarks } from '../controls/Remarks';

interface Props extends Bound<Field<readonly Answer[]>> {
  /** The procedure, run on this field's answers. */
  readonly progress: Progress;
}

/** A procedure inside a calculator: what has happened so far, and its next question. */
export function Asking({ progress: { remarks, question, used }, field, onChange }: Props): JSX.Element {
  return (
    <div class="full" aria-live="polite">
      <Remarks of={remarks} />
      {question && (
        <Ask
          key={used.length}
          question={question}
          onAnswer={(value) => onChange([...used, answerTo(question, value)])}
        />
      )}
      {used.length > 0 && (
        <button type="button" onClick={() => onChange(field.default)}>
          Clear the rolls ({used.map(({ value }) => value).join(' ')})
        </button>
      )}
    </div>
  );
}
