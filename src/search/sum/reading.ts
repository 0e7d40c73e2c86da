import { readLink, writeLink } from '@/core/link';
import { switchKey, type Choices } from '@/core/switches';
import { chooser, type Picks, type Question } from './choices';
import { claimsOf, type Claim } from './claims';
import { ownersOf } from './owners';
import { rolesOf } from './parties';
import type { Piece } from './pieces';
import { filledIn, settle } from './settle';
import { told } from './tell';
import type { Heard, Settings, Sum } from './words';

export interface Reply {
  readonly game: string;
  readonly tool: string;
  /** The calculator, with every input that is settled. */
  readonly path: string;
  /** None while a question or a problem stands in the way. */
  readonly headline?: string;
  readonly detail?: string;
  readonly remarks: readonly string[];
  readonly question?: Question;
  readonly problems: readonly string[];
  readonly understood: readonly string[];
  readonly assumed: readonly string[];
  readonly unused: readonly string[];
  /** How much had to be left out, refused or converted. The calculator with the least was the one meant. */
  readonly misfit: number;
}

/** One way to read the words: each open question takes its first option. */
export interface Reading {
  readonly reply: Reply;
  readonly query: URLSearchParams;
  readonly open: readonly Question[];
  /** Read this way, the words are this tool's sum. */
  readonly isAsked: boolean;
}

function heardIn(claims: readonly Claim[], pieces: readonly Piece[], said: Settings): Heard {
  const among = (some: readonly Claim[], keys: readonly string[]): boolean =>
    some.some(({ meanings }) => meanings.some(({ settings }) => keys.some((key) => key in settings)));
  const firm = claims.filter(({ isDoubtful }) => !isDoubtful);
  return {
    gave: (...keys) => among(firm, keys),
    named: (...keys) =>
      among(
        firm.filter(({ isBare }) => !isBare),
        keys,
      ),
    has: (kind) => pieces.some(({ is }) => is === kind),
    said,
  };
}

/** The link that states these inputs, even those at their defaults, and the table's readings. */
function linkOf({ tool }: Sum, settings: Settings, choices: Choices): URLSearchParams {
  const stated = Object.entries(tool.fields).flatMap(([key, field]) =>
    settings[key] === undefined ? [] : [[key, field.print(settings[key])]],
  );
  const least = writeLink(tool, { values: readLink(tool, new URLSearchParams(stated)).values, choices });
  const readings = [...least].filter(([key]) => !stated.length || !(key in tool.fields));
  return new URLSearchParams([...stated, ...readings]);
}

export function readingOf(sum: Sum, pieces: readonly Piece[], picks: Picks, choices: Choices): Reading {
  const open: Question[] = [];
  const choose = chooser(picks, open);
  const roles = sum.parties ? rolesOf(pieces, choose, sum.parties) : [];
  const claims = claimsOf(pieces, ownersOf(pieces, roles, sum), sum, choose);
  const { said: spoken, suggested, given, inferred, places, problems, unused } = settle(claims, sum, choose);

  let said = spoken;
  const isSaid = (key: string): boolean => key in said;
  const settings = (): Settings => ({
    ...suggested,
    ...said,
    ...sum.settle?.(filledIn(sum, { ...suggested, ...said }), isSaid),
  });
  const needOf = (): ReturnType<NonNullable<Sum['needs']>> =>
    sum.needs?.(filledIn(sum, settings()), (key) => isSaid(key) || key in suggested) ?? false;
  let need = needOf();
  for (; need && need.options; need = needOf()) said = { ...said, ...choose(need.question, need.options) };
  if (need) open.push({ id: need.question, text: need.question, options: [] });

  // From here on the link is all there is, as it is for the calculator.
  const final = settings();
  const query = linkOf(sum, final, choices);
  const link = readLink(sum.tool, query);
  const heard = heardIn(claims, pieces, spoken);
  const isAsked = sum.isAsked(heard);
  const worked = need || problems.length || !isAsked ? undefined : sum.work(link.values, link.choices, said);
  const answer = worked && 'headline' in worked ? worked : undefined;

  const tell = (key: string): string => told(sum, key, link.values) + (given[key] ? ` (${given[key]})` : '');
  const implied = sum.tool.implied?.(link.values) ?? {};
  const stated = Object.keys(sum.tool.fields)
    .filter((key) => final[key] !== undefined)
    .sort((a, b) => (places[a] ?? pieces.length) - (places[b] ?? pieces.length));
  const isAssumed = (key: string): boolean => inferred.has(key) || (key in suggested && !isSaid(key));
  const unstated = sum.assumes(link.values).filter((each) => each !== false);
  const left = unstated.flatMap((each) => {
    if (typeof each === 'string') return stated.includes(each) || each in implied || isSaid(each) ? [] : tell(each);
    const [name, ...keys] = each;
    return keys.some((key) => stated.includes(key) || key in implied) ? [] : name;
  });
  const fromVehicles = unstated
    .filter((each) => typeof each === 'string')
    .filter((key) => key in implied && !stated.includes(key));
  const reply: Reply = {
    game: sum.tool.game,
    tool: sum.name,
    path: `/${sum.tool.game}/tools/${sum.tool.id}/?${query}`,
    headline: answer?.headline,
    detail: answer?.detail,
    remarks: [
      ...(answer?.remarks?.filter((each) => each !== false) ?? []),
      ...(sum.tool.switches ?? [])
        .filter((each) => query.has(switchKey(each)))
        .map(({ title }) => `Your table’s ruling applies: ${title}.`),
    ],
    problems: [...problems, ...link.problems, ...(worked && 'refusal' in worked ? [worked.refusal] : [])],
    understood: [...new Set([...stated.filter((key) => !isAssumed(key)), ...fromVehicles].map(tell))],
    assumed: answer ? [...stated.filter(isAssumed).map(tell), ...left] : [],
    unused,
    misfit: unused.length + problems.length + Object.values(given).filter(Boolean).length + (need ? 1 : 0),
  };
  return { reply, query, open, isAsked };
}
