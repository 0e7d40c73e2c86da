import type { JSX } from 'preact';

/** One way to hand a result back, as a button. */
export interface Offer<Result> {
  readonly label: string;
  /** Absent until the dice have settled it. A function is called on the tap, so it may roll. */
  readonly result: Result | (() => Result) | undefined;
  /** For the less usual of two, such as Miss. */
  readonly isPlain?: boolean;
}

export interface HandBack<Result> {
  readonly onResult?: (result: Result) => void;
  readonly offers?: readonly Offer<Result>[];
  /** What is still to be entered, as an order: "Roll the location die." Until then there is no result. */
  readonly waitingFor?: string | false;
}

export function ResultButtons<Result>(props: HandBack<Result> & { readonly hasAnswer: boolean }): JSX.Element {
  const { onResult, offers = [], waitingFor, hasAnswer } = props;
  return (
    <div class="result-buttons">
      {hasAnswer && waitingFor && <p>{waitingFor}</p>}
      {offers.map(({ label, result, isPlain }) => (
        <button
          type="button"
          class={isPlain ? undefined : 'primary'}
          disabled={!hasAnswer || !!waitingFor || result === undefined}
          onClick={() => result !== undefined && onResult?.(result instanceof Function ? result() : result)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
