import type { Grammar } from './english';
import { figureAt, unitAt, type Figure } from './figures';
import type { Lexicon } from './lexicon';
import type { Found } from './phrases';
import type { Token } from './tokens';
import type { Term } from './words';

/** A run of tokens with one meaning. */
export interface Piece {
  readonly is: Grammar | NonNullable<Term['kind']> | 'term' | 'figure' | 'unknown';
  /** As it was typed. */
  readonly text: string;
  /** Those that it could be. */
  readonly terms: readonly Term[];
  readonly figure?: Figure;
  readonly hasS?: boolean;
  /** A verb as in "got rammed". */
  readonly isPassive?: boolean;
}

/** In "mg 30 yards" the number is not part of the name. In "mg30 ft" it is. */
function termAt(tokens: readonly Token[], at: number, lexicon: Lexicon): Found<Term> | undefined {
  const found = lexicon.terms(tokens, at);
  if (!found) return undefined;
  const end = at + found.length;
  const [before, last] = [tokens[end - 2], tokens[end - 1]];
  // Nor is the "mg" of "mg30" a name in a game that has no MG30.
  if (tokens[end]?.value !== undefined && tokens[end]?.from === last?.to && !unitAt(tokens, end + 1, lexicon))
    return undefined;
  const isMeasured = last?.value !== undefined && before?.to !== last.from && unitAt(tokens, end, lexicon);
  return isMeasured ? lexicon.terms(tokens, at, found.length - 1) : found;
}

const PASSIVE = /^(got|get|gets|getting|was|were|is|am|are|been|being|im)$/;

type Candidate = readonly [length: number, piece: Omit<Piece, 'text'>];

const isCorrection = ({ is, text }: Piece): boolean => is === 'correction' || is === 'change' || /^no$/i.test(text);

const dimensionOf = ({ units, label }: Figure): string | undefined => (units[0] ?? label)?.dimension;
const agree = <Fact>(a?: Fact, b?: Fact): boolean => !a || !b || a === b;
const areAlike = (a: Figure, b: Figure): boolean =>
  agree(a.units[0], b.units[0]) && agree(dimensionOf(a), dimensionOf(b));

/** "Doing 70, no, 100" or "doing 90, now 30" is one figure with two values. */
function withCorrections(pieces: readonly Piece[]): Piece[] {
  const kept: Piece[] = [];
  for (const piece of pieces) {
    const last = kept.findLastIndex((each) => each.is !== 'pause' && !isCorrection(each));
    const [first, second] = [kept[last]?.figure, piece.figure];
    if (first && second && areAlike(first, second) && kept.slice(last).some(isCorrection)) {
      const text = [...kept.splice(last), piece].flatMap((each) => (each.is === 'pause' ? [] : each.text)).join(' ');
      const units = first.units.length ? first.units : second.units;
      kept.push({ ...piece, text, figure: { ...first, units, values: [...first.values, ...second.values] } });
    } else kept.push(piece);
  }
  return kept.filter(({ is }) => is !== 'change');
}

/** Takes the longest reading at each place: a tool's own word first, where two are as long. */
export function piecesOf(text: string, tokens: readonly Token[], lexicon: Lexicon): Piece[] {
  const pieces: Piece[] = [];
  for (let at = 0; at < tokens.length;) {
    const term = termAt(tokens, at, lexicon);
    const figure = figureAt(tokens, at, lexicon);
    const grammar = lexicon.grammar(tokens, at);
    const label = lexicon.before(tokens, at) ?? lexicon.after(tokens, at);
    const candidates: (Candidate | undefined)[] = [
      term && [term.length, { is: term.meanings[0]?.kind ?? 'term', terms: term.meanings }],
      figure && [figure.next - at, { is: 'figure', terms: [], figure: figure.what }],
      grammar && [grammar.length, { is: grammar.meanings[0] ?? 'filler', terms: [] }],
      label && [label.length, { is: 'filler', terms: [] }],
      [1, { is: tokens[at]?.word === ',' ? 'pause' : 'unknown', terms: [] }],
    ];
    const [length, piece] = candidates
      .filter((each) => each !== undefined)
      .reduce((best, each) => (each[0] > best[0] ? each : best));
    const last = tokens[at + length - 1];
    const typed = text.slice(tokens[at]?.from, last?.to);
    const isPassive = PASSIVE.test(tokens[at - 1]?.word ?? '') && /(ed|hit|shot|struck|run over)$/i.test(typed);
    pieces.push({ ...piece, text: typed, hasS: last?.hasS, isPassive });
    at += length;
  }
  return withCorrections(pieces.filter(({ is }) => is !== 'filler'));
}
