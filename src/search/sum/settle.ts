// Gives each claim one meaning: by elimination where it can, and otherwise by asking.
import { capitalized } from '@/core/format';
import { defaultsFor, type Fields, type Values } from '@/core/link';
import { LEAVE_OUT, type Choose } from './choices';
import type { Claim, Meaning } from './claims';
import { fieldsOf, keysOf } from './lexicon';
import { told } from './tell';
import type { Settings, Sum } from './words';

export interface Settled {
  readonly said: Settings;
  readonly suggested: Settings;
  /** By key, the figure as it was given. */
  readonly given: Readonly<Record<string, string | undefined>>;
  /** Numbers that were placed only by elimination or by their order, by key. */
  readonly inferred: ReadonlySet<string>;
  /** By key, how early it was said. */
  readonly places: Readonly<Record<string, number>>;
  readonly problems: readonly string[];
  readonly unused: readonly string[];
}

/** Every input, as the calculator would fill in those that are not set. */
export function filledIn(sum: Sum, settings: Settings): Values<Fields> {
  const set = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
  const own = { ...defaultsFor({ fields: fieldsOf(sum) }, {}), ...set };
  return { ...own, ...sum.tool.implied?.(own), ...set };
}

const keysIn = ({ settings }: Meaning): string[] => Object.keys(settings);

/** The surest go first, so that the others can take what is left. */
function doubtOf({ meanings, likely, isBare, isDoubtful }: Claim, { isMutual }: Sum): number {
  if (isDoubtful) return 5;
  if (meanings.length < 2) return 0;
  return (isBare && !isMutual ? 3 : 1) + (likely ? 0 : 1);
}

/** Neighbors are joined: "3 passengers". */
const runsOf = (claims: readonly Claim[]): string[] =>
  claims.reduce<string[]>(
    (runs, { at, text }, i) =>
      claims[i - 1]?.at === at - 1 ? runs.with(-1, `${runs.at(-1)} ${text}`) : [...runs, text],
    [],
  );

export function settle(claims: readonly Claim[], sum: Sum, choose: Choose): Settled {
  const said: Record<string, unknown> = {};
  const suggested: Record<string, unknown> = {};
  const given: Record<string, string | undefined> = {};
  const places: Record<string, number> = {};
  const inferred = new Set<string>();
  const problems: string[] = [];
  const unused = new Set<Claim>();
  const labelOf = (settings: Settings): string => {
    const values = filledIn(sum, { ...said, ...settings });
    return capitalized(
      Object.keys(settings)
        .map((key) => told(sum, key, values))
        .join(', '),
    );
  };

  function narrowed(claim: Claim, waiting: readonly Claim[]): readonly Meaning[] {
    const { meanings, likely, isFigure, isDoubtful } = claim;
    const known = { ...sum.tool.implied?.(filledIn(sum, said)), ...said };
    // "The machine gun" is the one that has been named, or that the car carries.
    const echo = meanings.find((each) => !each.role && keysIn(each).every((key) => known[key] === each.settings[key]));
    if (echo && !isFigure && meanings.length > 1) return [echo];
    const isFree = (keys: readonly string[]): boolean => keys.every((key) => !(key in said));
    const free = meanings.filter((each) => isFree(keysIn(each)));
    if (!free.length) return isDoubtful ? [] : meanings;
    // With one speed given and no range, a bare number is the range.
    const untouched = free.filter(({ measure }) => !measure || isFree(keysOf(measure)));
    const left = untouched.length && !isDoubtful ? untouched : free;
    const owned = left.filter(({ role }) => !role || role === likely);
    if (owned.some(({ role }) => role)) return owned;
    const hasTwin = waiting.some(
      (other) => other.isFigure && !other.isDoubtful && other.meanings.at(-1)?.measure === left[0]?.measure,
    );
    return sum.isMutual && isFigure && hasTwin ? left.filter(({ role }) => role === 'actor') : left;
  }

  function apply(meaning: Meaning): void {
    if (meaning.problem) problems.push(meaning.problem);
    Object.assign(suggested, meaning.suggests);
    for (const [key, value] of Object.entries(meaning.settings)) {
      const isClash = value !== undefined && said[key] !== undefined && said[key] !== value;
      const options = isClash ? [said[key], value].map((each) => [labelOf({ [key]: each }), each] as const) : [];
      said[key] = isClash
        ? choose(`${options[0]?.[0]}, or ${told(sum, key, filledIn(sum, { ...said, [key]: value }))}?`, options)
        : value;
      if (said[key] === value) given[key] = meaning.given;
    }
  }

  const waiting = [...claims].sort((a, b) => doubtOf(a, sum) - doubtOf(b, sum));
  for (let claim = waiting.shift(); claim; claim = waiting.shift()) {
    const meanings = narrowed(claim, waiting).filter(({ problem }) => !(problem && claim.isDoubtful));
    const options = meanings.map(
      (each) =>
        [
          each.problem ?? (labelOf({ ...(keysIn(each).length ? {} : each.suggests), ...each.settings }) || 'Any other'),
          each,
        ] as const,
    );
    const isWhose =
      meanings.length > 1 &&
      new Set(meanings.map(({ role }) => role)).size > 1 &&
      meanings.every(({ role, measure }) => role && measure === meanings[0]?.measure);
    // A spare number is not given to one party merely because the other has one already.
    const isDoubtful =
      claim.isDoubtful ||
      (claim.isBare && !sum.isMutual && claim.likely && meanings.every(({ role }) => role && role !== claim.likely));
    const question = `${isWhose ? 'Whose' : claim.isFigure || claim.isDoubtful ? 'What' : 'Which'} is “${claim.text}”?`;
    const meaning = choose<Meaning | undefined>(
      question,
      isDoubtful || !options.length ? [[LEAVE_OUT, undefined], ...options] : options,
    );
    if (!meaning) unused.add(claim);
    else apply(meaning);
    for (const key of meaning ? keysIn(meaning) : []) places[key] ??= claim.at;
    const isInferred =
      meanings.length === 1 &&
      claim.meanings.length > 1 &&
      !isDoubtful &&
      (!meaning?.role || meaning.role !== claim.likely);
    if (meaning && claim.isFigure && isInferred) for (const key of keysIn(meaning)) inferred.add(key);
  }
  return {
    said,
    suggested,
    given,
    inferred,
    places,
    problems,
    unused: runsOf(claims.filter((claim) => unused.has(claim))),
  };
}
