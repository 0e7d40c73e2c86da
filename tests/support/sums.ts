import { doSum } from '@/search/sum/do-sum';

const GAMES = [
  { id: 'qcarz', title: 'QCarz', nicknames: 'qcars, qc' },
  { id: 'chassis-and-crossbow', title: 'Chassis & Crossbow', nicknames: 'c&c, cnc' },
  { id: 'power-armor', title: 'Power Armor' },
  { id: 'moros', title: 'Moros' },
];

export const ask = (typed, game = 'qcarz', more = {}) =>
  doSum({ typed, game: game || undefined, games: GAMES, ...more });

export const rowsOf = (tsv) =>
  tsv
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));

/** What a player sees first: the answer, `?` for a question, `!` for a problem, and `-` for no sum. */
export function gist(outcome) {
  if (!outcome) return '-';
  const { question, problems = [], headline, detail } = outcome;
  return [question && '?', problems.length && '!', headline, detail, ...problems].filter(Boolean).join(' ');
}
