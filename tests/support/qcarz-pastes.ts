import { readPaste } from '@/games/qcarz/rules/notation/read';

function valueOf(parsed) {
  if ('problem' in parsed) throw new Error(parsed.problem);
  return parsed.value;
}

/** Each design in a paste, with what was left out and what was assumed as one list of `problems`. */
export const readAll = (text: string) =>
  valueOf(readPaste(text))
    .blocks.map(valueOf)
    .map(({ design, unread, assumed, disagreements }) => ({
      design,
      problems: [...unread.map(({ phrase, reason = '' }) => `“${phrase}” ${reason}`.trim()), ...assumed],
      disagreements,
    }));

export function readOne(text: string) {
  const [only, ...others] = readAll(text);
  if (others.length) throw new Error(`Expected one design, got ${others.length + 1}`);
  return only;
}
