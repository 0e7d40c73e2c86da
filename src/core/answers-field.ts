import { numberField, type Field } from './fields';
import type { Answer } from './procedure';

const LONGEST_TEXT = 4000;

/** A procedure's answers so far, as a link holds them: `location.1d10:7 who.driver:1`, or bare numbers in turn. */
export function answersField(label: string): Field<readonly Answer[]> {
  const number = numberField({ label, default: 0, min: 0, max: 9999 });
  const parse: Field<readonly Answer[]>['parse'] = (text) => {
    if (text.length > LONGEST_TEXT) return { problem: `${label} can have at most ${LONGEST_TEXT} characters.` };
    const answers: Answer[] = [];
    for (const word of text.split(/[\s,;]+/).filter(Boolean)) {
      const colon = word.lastIndexOf(':');
      const parsed = number.parse(word.slice(colon + 1));
      if ('problem' in parsed) return parsed;
      answers.push(colon > 0 ? { to: word.slice(0, colon), ...parsed } : parsed);
    }
    return { value: answers };
  };
  const print = (answers: readonly Answer[]): string =>
    answers.map(({ to, value }) => (to ? `${to}:${value}` : value)).join(' ');
  return { label, default: [], isDie: true, parse, print };
}
