// Whose speed is whose.
import { isAttribute, isOneOf, isPassive, isSomeone, leadOf } from './parties';
import type { Piece } from './pieces';
import type { Role, Sum } from './words';

export interface Owner {
  readonly role: Role | 'both';
  /** Said right beside it, as in "he is doing 70". Otherwise it gives way to anything surer. */
  readonly isSure: boolean;
}

interface Subject {
  readonly role: Role | 'both';
  /** Where it was named. */
  readonly at: number;
  /** It was what the verb acted on, so what follows may be said of either party. */
  readonly isObject?: boolean;
}

const sure = (role: Owner['role']): Owner => ({ role, isSure: true });
const likely = (role: Owner['role']): Owner => ({ role, isSure: false });

/** Of whom each piece is said. Nothing where the words leave that open. */
export function ownersOf(
  pieces: readonly Piece[],
  roles: readonly (Role | undefined)[],
  sum: Sum,
): (Owner | undefined)[] {
  const isBeside = (from: number, to: number): boolean =>
    pieces.slice(from + 1, to).every((piece) => isOneOf(piece, 'at', 'article', 'not', 'with'));

  /** The noun that it describes, as in "a parked car". */
  function described(at: number): Role | undefined {
    let noun = at;
    while (isAttribute(pieces[noun])) noun++;
    const isNoun = isOneOf(pieces[noun], 'party', 'receiver') && noun > at;
    return isNoun && (leadOf(pieces, noun) < at || !isSomeone(pieces[at - 1])) && pieces[at - 1]?.is !== 'at'
      ? roles[noun]
      : undefined;
  }

  function ofPlace(at: number): Owner | undefined {
    const [before, next] = [pieces[at - 1], pieces[at + 1]];
    const object = next?.is === 'article' ? at + 2 : at + 1;
    const owner = isOneOf(before, 'my', 'his') ? roles[at - 1] : isOneOf(pieces[object], 'me', 'him') && roles[object];
    if (owner) return sure(owner);
    // "Front MG" may be where it is mounted, and "he is behind" where he is.
    const isOpen =
      next?.is === 'weapon' ||
      (before?.is === 'he' && /behind|chasing|following|tailing/i.test(pieces[at]?.text ?? ''));
    return isOpen && !isOneOf(before, 'from', 'at') ? undefined : sure('receiver');
  }

  function afterObject(at: number, { role, at: object }: Subject): Owner | undefined {
    const [piece, before] = [pieces[at], pieces[at - 1]];
    const isPronoun = pieces[object]?.is !== 'party';
    const isSpeed = [piece?.figure?.label, ...(piece?.figure?.units ?? [])].some((each) => each?.dimension === 'speed');
    if (!sum.isMutual) return isPronoun && isSpeed ? undefined : likely(role);
    if (piece?.figure && !isSpeed && (piece.figure.label || piece.figure.units.length)) return likely(role);
    return (piece?.figure ? before?.is === 'at' : isPronoun) ? likely('actor') : undefined;
  }

  let subject: Subject | undefined;
  return pieces.map((piece, at) => {
    const role = roles[at];
    if (role) {
      const lead = pieces[piece.is === 'party' ? leadOf(pieces, at) : at - 1];
      const isOwned = piece.is === 'party' && isOneOf(lead, 'my', 'his');
      const isObject = isOwned
        ? subject?.isObject
        : isOneOf(lead, 'verb', 'versus', 'at') && !isOneOf(piece, 'i', 'he', 'it');
      // "He is behind me doing 70" and "I am on his left doing 70" name both parties first.
      const isAside = isOneOf(piece, 'me', 'him')
        ? isOneOf(lead, 'place', 'from', 'unknown')
        : isOneOf(piece, 'my', 'his') && pieces[at + 1]?.is === 'place' && !!subject;
      const isMuddled = isAside && !isObject && subject?.role !== role;
      subject = isMuddled ? undefined : { role, at, isObject: isObject && role === 'receiver' };
      return sure(role);
    }
    if (piece.is === 'place') {
      const owner = ofPlace(at);
      if (owner?.role === 'receiver' && !sum.isMutual && !isSomeone(pieces[at - 1]) && !isSomeone(pieces[at + 1]))
        subject ??= { role: owner.role, at: -1 };
      return owner;
    }
    const own = described(at);
    const speaksOf = subject;
    if (piece.is === 'both') subject = { role: 'both', at };
    else if (piece.is === 'while') subject = { role: 'actor', at };
    else if (piece.is === 'versus') subject = { role: 'receiver', at: -1 };
    // An unknown word may be someone's name.
    else if (isOneOf(piece, 'unknown', 'weapon') || (piece.is === 'verb' && (!sum.isMutual || isPassive(pieces, at))))
      subject = undefined;
    else if (piece.is === 'verb') subject = { role: 'actor', at: -1 };
    else if (piece.is === 'topic') subject ??= { role: 'actor', at: -1 };

    if (pieces[at + 1]?.is === 'both' && !pieces[at + 2]?.figure) return sure('both');
    if (own) return sure(own);
    if (!speaksOf) return sum.isMutual && isOneOf(pieces[at + 1], 'verb', 'topic') ? likely('actor') : undefined;
    if (speaksOf.isObject) return afterObject(at, speaksOf);
    if (speaksOf.at >= 0 && isBeside(speaksOf.at, at)) return sure(speaksOf.role);
    // "I have a computer, 45 yards, 70 mph" does not say who is moving.
    const isAdrift = !sum.isMutual && speaksOf.role === 'actor' && !!piece.figure && !piece.figure.label;
    // Nor does "60 into 40, ramplate" say who has one.
    const isTacked =
      sum.isMutual && !piece.figure && (speaksOf.at < 0 || pieces[at - 1]?.is === 'pause' || speaksOf.role === 'both');
    return isAdrift || isTacked ? undefined : likely(speaksOf.role);
  });
}
