/** Asks the player. Until they have answered it gives the first option, so that reading can go on. */
export type Choose = <Value>(question: string, options: readonly (readonly [label: string, Value])[]) => Value;

/** The label that was tapped, by the question's id. */
export type Picks = Readonly<Record<string, string>>;

export interface Question {
  readonly id: string;
  readonly text: string;
  /** None where the answer has to be typed. */
  readonly options: readonly string[];
}

export const LEAVE_OUT = 'Leave it out';

/** `open` collects the questions that `picks` does not answer. */
export const chooser =
  (picks: Picks, open: Question[]): Choose =>
  (text, options) => {
    const labels = options.map(([label]) => label);
    const id = [text, ...labels].join('|');
    const picked = options.length === 1 ? options[0] : options.find(([label]) => label === picks[id]);
    if (!picked) open.push({ id, text, options: labels });
    return (picked ?? options[0])?.[1] as (typeof options)[number][1];
  };
