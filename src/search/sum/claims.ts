// What each piece could mean for the calculator's inputs.
import { figure as printed } from '@/core/format';
import { denoise, roundNearest } from '@/core/round';
import type { Choose } from './choices';
import type { Figure } from './figures';
import { fieldOf, fieldsOf } from './lexicon';
import type { Owner } from './owners';
import { isOneOf, isScenery, ROLES } from './parties';
import type { Piece } from './pieces';
import { amountOf, converted, unitNamed, type Unit } from './units';
import type { Measure, Role, Settings, Sum, Term } from './words';

export interface Meaning {
  readonly settings: Settings;
  readonly suggests?: Settings;
  readonly role?: Role;
  readonly measure?: Measure;
  /** The figure as it was given, where that is not what is set. */
  readonly given?: string;
  /** Why it cannot be set. */
  readonly problem?: string;
}

export interface Claim {
  /** Its piece's place. */
  readonly at: number;
  readonly text: string;
  /** With none, the piece is not used. */
  readonly meanings: readonly Meaning[];
  /** The party that it is probably said of. */
  readonly likely?: Role;
  readonly isFigure?: boolean;
  /** A number with neither unit nor name. */
  readonly isBare?: boolean;
  /** It may be no input at all. */
  readonly isDoubtful?: boolean;
}

/** "No smoke, rain or fog", "the computer is off", "computer: no". */
function isDenied(pieces: readonly Piece[], at: number): boolean {
  const [next, further] = [pieces[at + 1], pieces[at + 2]];
  const isAnsweredNo = /^no$/i.test(next?.text ?? '') && (!further || further.is === 'pause');
  if ((next?.is === 'gone' || isAnsweredNo) && isOneOf(pieces[at], 'term', 'state')) return true;
  let lead = at - 1;
  while (isOneOf(pieces[lead], 'article', 'at', 'from', 'with', 'my', 'his')) lead--;
  const isListed = pieces[lead]?.is === 'or' || (pieces[lead]?.is === 'pause' && next?.is === 'or');
  return isListed ? isDenied(pieces, lead - 1) : pieces[lead]?.is === 'not';
}

function denied(term: Term, settings: Settings): Settings | undefined {
  const keys = Object.keys(settings);
  const areFlags = keys.length > 0 && keys.every((key) => settings[key] === true);
  return term.not ?? (areFlags ? Object.fromEntries(keys.map((key) => [key, false])) : undefined);
}

function rolesFor(owner: Owner | undefined): readonly Role[] {
  return owner?.isSure && owner.role !== 'both' ? [owner.role] : ROLES;
}

/** One meaning that sets the input for both parties. */
const forBoth = (meanings: readonly Meaning[]): Meaning[] =>
  meanings
    .filter(({ role }) => role !== 'receiver' || !meanings.some((each) => each.role === 'actor'))
    .map((meaning) => {
      const twin = meanings.find(({ role, measure }) => role === 'receiver' && measure === meaning.measure);
      return { ...meaning, role: undefined, settings: { ...meaning.settings, ...twin?.settings } };
    });

/** It counts for only one party, and seems to be said of the other. */
const isOthers = (meanings: readonly Meaning[], owner: Owner | undefined): boolean =>
  !!owner && owner.role !== 'both' && meanings.every(({ role }) => role && role !== owner.role);

function termClaim(pieces: readonly Piece[], at: number, owner: Owner | undefined): Claim {
  const { text, terms, is } = pieces[at] as Piece;
  const meanings = terms.flatMap((term): Meaning[] => {
    const { set, suggests } = term;
    if (!term.actor && !term.receiver) return [{ settings: set ?? {}, suggests }];
    // What only one party can have is theirs, unless the words say outright that it is the other's.
    const isSoleOwner = is === 'term' && !(term.actor && term.receiver);
    return rolesFor(isSoleOwner && !owner?.isSure ? undefined : owner).flatMap((role) =>
      term[role]
        ? {
            settings: { ...set, ...term[role] },
            suggests: role === 'receiver' || !term.receiver ? suggests : undefined,
            role,
          }
        : [],
    );
  });
  const told = isDenied(pieces, at)
    ? meanings.flatMap(({ settings, role }) => {
        const not = terms[0] && denied(terms[0], settings);
        return not ? { settings: not, role } : [];
      })
    : meanings;
  const isMounting = is === 'place' && !owner && !told.some(({ role }) => role === 'actor');
  // "Turning left", "spare tire".
  const isQualified = is === 'place' && pieces[at - 1]?.is === 'unknown' && !text.includes(' ');
  return {
    at,
    text: isDenied(pieces, at) && !told.length ? `not ${text}` : text,
    meanings: owner?.role === 'both' ? forBoth(told) : told,
    likely: owner?.role === 'both' ? undefined : owner?.role,
    isDoubtful:
      (is === 'state' && isOthers(told, owner)) ||
      isMounting ||
      isQualified ||
      (is === 'party' && isScenery(pieces, at)),
  };
}

/** The figure in its field's own unit, or why it cannot go there. */
function measured(
  value: number,
  unit: Unit | undefined,
  { bound }: Figure,
  measure: Measure,
  key: string,
  sum: Sum,
): Meaning {
  const field = fieldOf(sum, measure);
  const { step = 1 } = field;
  const own = unitNamed(field.unit);
  const exact = unit && own ? converted(value, unit, own, sum) : value;
  const meaning = { measure, suggests: measure.suggests };
  if (exact === undefined)
    return {
      ...meaning,
      settings: { [key]: undefined },
      problem: `${field.label} is in ${field.unit}, and this game has no scale for ${unit?.name}.`,
    };
  const isConverted = !!unit && unit !== own;
  const amount = denoise(
    (isConverted ? roundNearest(exact, step) : exact) + (bound === 'over' ? step : bound ? -step : 0),
  );
  const parsed = fieldsOf(sum)[key]?.parse(
    amount
      .toFixed(3)
      .replace(/\.?0+$/, '')
      .replace(/\.\d{3}$/, '$&0'),
  );
  const given =
    bound || isConverted ? [bound, amountOf(value, isConverted ? unit.name : '')].filter(Boolean).join(' ') : undefined;
  if (parsed && 'problem' in parsed)
    return {
      ...meaning,
      settings: { [key]: undefined },
      problem: given ? `${parsed.problem} That is ${given}.` : parsed.problem,
    };
  return { ...meaning, settings: { [key]: amount }, given };
}

/** "2 passengers", "20 shots", "armor 30", "the other one". */
function countsSomethingElse(pieces: readonly Piece[], at: number, value: number, { isMutual }: Sum): boolean {
  const [piece, next] = [pieces[at], pieces[at + 1]];
  const before = pieces[pieces[at - 1]?.is === 'article' ? at - 2 : at - 1];
  if (before?.is === 'unknown' || /^one$/i.test(piece?.text ?? '')) return true;
  // "MG 50" and "rocket 60" may be names that this game does not have.
  if (pieces.length === 2 && before?.is === 'weapon' && !/\d/.test(before.text)) return true;
  const isHalfTyped = before?.is === 'at' && at + 2 === pieces.length && (next?.text.length ?? 0) < 3;
  if (next?.is === 'unknown') return !isHalfTyped;
  return before?.is !== 'at' && !!next?.terms.length && (value < 10 || (!isMutual && next.text.endsWith('s')));
}

function figureClaim(pieces: readonly Piece[], at: number, owner: Owner | undefined, sum: Sum, choose: Choose): Claim {
  const { text, figure } = pieces[at] as Piece & { figure: Figure };
  const { units, label, values } = figure;
  if (isDenied(pieces, at)) return { at, text: `not ${text}`, meanings: [] };
  const value = choose(
    `Which of “${text}”?`,
    values.map((each) => [printed(each), each]),
  );
  const isBare = !units.length && !label;
  const dimensionOf = (measure: Measure): string | undefined => unitNamed(fieldOf(sum, measure).unit)?.dimension;
  const isLabelled = (measure: Measure): boolean => !!label?.dimension && dimensionOf(measure) === label.dimension;
  const fits = (measure: Measure): boolean => {
    if (
      label?.measure &&
      (!units.length || units.some((unit) => unit.dimension === dimensionOf(label.measure as Measure)))
    )
      return measure === label.measure;
    if (measure.mustBeNamed) return false;
    if (isBare) return value >= (measure.bareFrom ?? Infinity);
    const named = units.filter(({ dimension }) => dimension === label?.dimension);
    return units.length
      ? (named.length ? named : units).some((unit) => unit.dimension === dimensionOf(measure))
      : isLabelled(measure);
  };
  const meanings = sum.measures.filter(fits).flatMap((measure) => {
    const unit = units.find(({ dimension }) => dimension === dimensionOf(measure));
    const { key } = measure;
    if (typeof key === 'string') return measured(value, unit, figure, measure, key, sum);
    // A figure in a shot is likelier the target's, so that comes first.
    return (sum.isMutual ? rolesFor(owner) : rolesFor(owner).toReversed()).flatMap((role) => {
      const own = key[role];
      return own ? { ...measured(value, unit, figure, measure, own, sum), role } : [];
    });
  });
  const possible = meanings.filter(({ problem }) => !problem);
  // "Half a mile" is a range if it can be one.
  const likeliest = possible.filter(({ measure }) => units.length < 2 || measure === possible[0]?.measure);
  const kept = likeliest.length ? likeliest : meanings.slice(0, 1);
  return {
    at,
    text,
    meanings: owner?.role === 'both' ? forBoth(kept) : kept,
    likely: owner?.role === 'both' ? undefined : owner?.role,
    isFigure: true,
    isBare,
    isDoubtful: isOthers(kept, owner) || (isBare && countsSomethingElse(pieces, at, value, sum)),
  };
}

export function claimsOf(
  pieces: readonly Piece[],
  owners: readonly (Owner | undefined)[],
  sum: Sum,
  choose: Choose,
): Claim[] {
  return pieces.flatMap((piece, at) => {
    if (piece.figure) return figureClaim(pieces, at, owners[at], sum, choose);
    if (piece.terms.length) return termClaim(pieces, at, owners[at]);
    const isLost =
      piece.is === 'not' &&
      !pieces.some((other, i) => Math.abs(i - at) < 4 && (other.figure ?? other.terms[0]) && isDenied(pieces, i));
    return isOneOf(piece, 'unknown', 'over', 'under', 'correction') || isLost
      ? { at, text: piece.text, meanings: [] }
      : [];
  });
}
