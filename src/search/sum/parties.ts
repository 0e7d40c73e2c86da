// Who is who: which of "I", "he" and the vehicles named is the actor.
import type { Choose } from './choices';
import type { Piece } from './pieces';
import type { Role } from './words';

export const ROLES: readonly Role[] = ['actor', 'receiver'];
export const opposite = (role: Role): Role => (role === 'actor' ? 'receiver' : 'actor');

export const isOneOf = (piece: Piece | undefined, ...kinds: Piece['is'][]): boolean =>
  !!piece && kinds.includes(piece.is);
const isFirstPerson = (piece?: Piece): boolean => isOneOf(piece, 'i', 'me', 'my');
const isThirdPerson = (piece?: Piece): boolean => isOneOf(piece, 'he', 'him', 'his', 'it');
export const isSomeone = (piece?: Piece): boolean =>
  isFirstPerson(piece) || isThirdPerson(piece) || isOneOf(piece, 'actor', 'receiver', 'party');

/** Whether it can stand before a noun to describe it: "a parked 4,000 lb car". */
export const isAttribute = (piece?: Piece): boolean =>
  isOneOf(piece, 'term', 'state', 'not') || (!!piece?.figure?.units.length && !piece.figure.label);

/** The place of the word that leads up to a noun, past its article and attributes. */
export function leadOf(pieces: readonly Piece[], noun: number): number {
  let at = noun - 1;
  while (isAttribute(pieces[at])) at--;
  const isPlain = at === noun - 1 || isOneOf(pieces[at], 'article', 'my', 'his', 'verb', 'versus', 'by');
  if (!isPlain && !(pieces[at]?.is === 'at' && !pieces[at + 1]?.figure)) return noun - 1;
  return pieces[at]?.is === 'article' ? at - 1 : at;
}

/** "Was rear-ended", "shot by". */
export function isPassive(pieces: readonly Piece[], verb: number): boolean {
  const next = pieces.slice(verb + 1).find((piece) => isSomeone(piece) || piece.is === 'by');
  return next?.is === 'by' || !!pieces[verb]?.isPassive;
}

/** "He shoots me", "his MG30", "I was rammed". */
function isThirdPersonActing(pieces: readonly Piece[]): boolean {
  const verb = pieces.findIndex(({ is }) => is === 'verb');
  const subject = pieces[pieces[verb - 1]?.is === 'party' ? leadOf(pieces, verb - 1) : verb - 1];
  if (verb > 0 && (isFirstPerson(subject) || isOneOf(subject, 'he', 'his', 'it')))
    return isThirdPerson(subject) !== isPassive(pieces, verb);
  if (verb >= 0 && pieces[verb]?.isPassive && !pieces.slice(0, verb).some(isSomeone)) return true;
  const weapons = pieces.filter(({ is }) => is === 'weapon');
  return pieces.some((piece, at) => {
    const [before, next] = [pieces[at - 1], pieces[at + 1]];
    if (piece.is === 'weapon') return weapons.length === 1 && isOneOf(pieces[leadOf(pieces, at)], 'he', 'his');
    return (
      isOneOf(before, 'verb', 'at', 'versus') && (piece.is === 'me' || (piece.is === 'my' && next?.is !== 'weapon'))
    );
  });
}

function roleOfMine(pieces: readonly Piece[], choose: Choose): Role {
  if (!isThirdPersonActing(pieces)) return 'actor';
  // In "MG30 at 45 yards, he fires too" the weapon may still be mine.
  const [weapon = -1, verb = -1] = ['weapon', 'verb'].map((kind) => pieces.findIndex(({ is }) => is === kind));
  if (weapon < 0 || verb < weapon || isThirdPerson(pieces[leadOf(pieces, weapon)])) return 'receiver';
  return choose<Role>(`Whose is “${pieces[weapon]?.text}”?`, [
    ['Mine', 'actor'],
    ['Theirs', 'receiver'],
  ]);
}

/** A noun that may be only scenery: "he is behind a wall", "next to a truck". */
export function isScenery(pieces: readonly Piece[], noun: number): boolean {
  const lead = leadOf(pieces, noun);
  if (pieces[lead + 1]?.is !== 'article') return false;
  return (
    isOneOf(pieces[lead], 'unknown', 'over', 'under') ||
    (pieces[lead]?.is === 'place' && isOneOf(pieces[lead - 1], 'he', 'it', 'receiver', 'party'))
  );
}

/** The role of each piece that stands for someone. */
export function rolesOf(
  pieces: readonly Piece[],
  choose: Choose,
  names: Readonly<Record<Role, string>>,
): (Role | undefined)[] {
  const mine = roleOfMine(pieces, choose);
  const ofPronoun = (piece?: Piece): Role | undefined => {
    if (piece?.is === 'actor' || piece?.is === 'receiver') return piece.is;
    return isFirstPerson(piece) ? mine : isThirdPerson(piece) ? opposite(mine) : undefined;
  };

  const ofNoun = (at: number): Role | undefined => {
    const place = leadOf(pieces, at);
    const lead = pieces[place];
    if (ofPronoun(lead) && !isOneOf(lead, 'me', 'him')) return ofPronoun(lead);
    if (lead?.is === 'by' || (lead?.is === 'from' && !pieces[place - 1]?.figure)) return 'actor';
    if (lead?.is === 'with' && pieces[place - 1]?.is === 'topic') return 'receiver';
    if (isOneOf(lead, 'verb', 'at', 'versus', 'topic', 'place')) {
      const isFirstOfTwo =
        isOneOf(lead, 'topic', 'place') && pieces.slice(at + 1).some(({ is }) => is === 'party' || is === 'versus');
      return isFirstOfTwo ? undefined : 'receiver';
    }
    if (pieces[at]?.hasS && isOneOf(pieces[at + 1], 'weapon', 'place'))
      return pieces[at + 1]?.is === 'weapon' ? 'actor' : 'receiver';
    const next = pieces.findIndex((piece, i) => i > at && (isSomeone(piece) || isOneOf(piece, 'verb', 'versus')));
    if (pieces[next]?.is === 'verb') return isPassive(pieces, next) ? 'receiver' : 'actor';
    if (pieces[next]?.is === 'versus') return 'actor';
    const [term] = pieces[at]?.terms ?? [];
    const followsWeapon = pieces.slice(0, at).some(({ is }) => is === 'weapon') && lead?.is !== 'from';
    const isArmed = isOneOf(pieces[at + 1], 'with', 'weapon') || isOneOf(pieces[at + 2], 'weapon');
    const isMyWeapon = pieces.some(({ is }, i) => is === 'weapon' && isFirstPerson(pieces[leadOf(pieces, i)]));
    return !term?.actor || followsWeapon || (isMyWeapon && !isArmed && lead?.is !== 'from') ? 'receiver' : undefined;
  };

  const roles = pieces.map((piece, at) => (piece.is === 'party' ? ofNoun(at) : ofPronoun(piece)));
  const nouns = pieces.flatMap(({ is }, at) => (is === 'party' ? at : []));
  for (const at of nouns.filter((each) => !roles[each])) {
    const taken = nouns.map((each) => roles[each]).find(Boolean);
    const options = ROLES.map((role) => [names[role], role] as const);
    if (taken) roles[at] = opposite(taken);
    else roles[at] = nouns.length > 1 ? 'actor' : choose(`Which is “${pieces[at]?.text}”?`, options);
  }
  return roles;
}
