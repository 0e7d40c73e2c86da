import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { NumberField } from '@/core/fields';
import { clamp, denoise } from '@/core/round';
import type { Bound } from './bound';
import { NumberBox } from './NumberBox';
import { ToolContext } from '../tool-context';
import './controls.css';

type AnyNumber = NumberField<number> | NumberField<number | null>;

export interface Typed {
  readonly input: JSX.Element;
  /** Why the text cannot be read, while it cannot. */
  readonly alert: JSX.Element | undefined;
  /** Sets the value from a button, dropping any typed text. */
  readonly choose: (value: number) => void;
}

/** A box for typing a number. It keeps the text as typed, and passes on only a value that reads. */
export function useTypedNumber<Of extends AnyNumber>({
  field,
  value,
  onChange,
  name,
  label = field.label,
}: Bound<Of>): Typed {
  const { reportInvalid } = useContext(ToolContext);
  const [typed, setTyped] = useState<{ text: string; forValue: number | null; problem?: string }>();
  if (typed && typed.forValue !== value) setTyped(undefined);
  const draft = typed?.forValue === value ? typed : undefined;
  const problem = draft?.problem?.replace(field.label, label);

  useLayoutEffect(() => {
    if (!problem) return undefined;
    reportInvalid?.(label, true);
    return () => reportInvalid?.(label, false);
  }, [!problem, label]);

  const type = (text: string): void => {
    const parsed = field.parse(text);
    if ('problem' in parsed) return setTyped({ text, forValue: value, problem: parsed.problem });
    setTyped({ text, forValue: parsed.value });
    onChange(parsed.value);
  };
  return {
    input: (
      <NumberBox
        name={name}
        aria-label={field.unit ? `${label} (${field.unit})` : label}
        aria-invalid={problem ? true : undefined}
        step={field.step}
        value={draft?.text ?? String(value ?? '')}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
    ),
    alert: problem ? (
      <p class="problem" role="alert">
        {problem}
      </p>
    ) : undefined,
    choose: (chosen) => {
      setTyped(undefined);
      onChange(chosen);
    },
  };
}

/** A number to type or to step. The buttons reach negative values too, which an iPhone's number pad cannot. */
export function NumberInput<Of extends AnyNumber>(bound: Bound<Of>): JSX.Element {
  const { field, value, label = field.label } = bound;
  const { input, alert, choose } = useTypedNumber(bound);
  const { min, max, step = 1, nudge = step, unit } = field;
  const stepper = (direction: number, sign: string, word: string): JSX.Element => (
    <button
      type="button"
      aria-label={`${word} ${label}`}
      data-repeats="step"
      onClick={() => choose(clamp(value === null ? 0 : denoise(value + direction * nudge), min, max))}
    >
      {sign}
    </button>
  );
  return (
    <div class="field">
      <p class="label" aria-hidden="true">
        {label} {unit && <small>{unit}</small>}
      </p>
      <div class="stepper">
        {stepper(-1, '−', 'Lower')}
        {input}
        {stepper(1, '+', 'Raise')}
      </div>
      {alert}
    </div>
  );
}
