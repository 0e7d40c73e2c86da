import { changed, say, type Change, type Changed } from '@/core/change';
import { fullDiceText } from '@/core/dice';
import { dueFor } from '@/core/due';
import { figure } from '@/core/format';
import { choose, roll, type Procedure } from '@/core/procedure';
import { ramDice } from '@/games/car-wars/rules/collisions';
import { PHASES, PHASES_A_TURN } from '@/games/car-wars/rules/phases';
import { hazardsOf, type Hit } from '../combat/blow';
import { allocate, DIRECTIONS, lossText, struckParts } from '../combat/damage';
import { fallDamage, highestFaces, LANDINGS, slidePhases, STUN_DICE } from '../combat/falls';
import { setbacks } from './able';
import { toSuit, withSuit, type Fall, type Fight } from './fight';
import type { Suit } from './suit-in-play';

const FALLEN = { posture: 'prone', posturePhases: 0, mph: 0, checkedMph: 0 } as const;
const PHASE_NAMES = PHASES.map((phase) => `Phase ${phase}`);

/** Lays the suit flat at once, and leaves the dice of its fall due. */
export function felled(fight: Fight, id: number, fall: Omit<Fall, 'turnsAgo'>): Fight {
  return { ...withSuit(fight, id, FALLEN), due: [...fight.due, dueFor(id, { ...fall, turnsAgo: 0 })] };
}

function struck(suit: Suit, fight: Fight, hit: Hit): Changed<Fight> {
  const { id, name, mph } = suit;
  const allocation = allocate(hit.points, struckParts(hit.struck), suit.left);
  const { losses, after, locksUp } = allocation;
  const jolts = hazardsOf(hit, allocation).map(({ name, difficulty }) => dueFor(id, { name, difficulty }));
  const hurt = withSuit({ ...fight, due: [...fight.due, ...jolts] }, id, { left: after, ...(hit.isFall && FALLEN) });
  const topples = locksUp && !hit.isFall && suit.posture !== 'prone';
  return changed(
    topples ? felled(hurt, id, { mph: Math.abs(mph), toward: mph < 0 ? 'rear' : 'front', stuns: false }) : hurt,
    [`${name} takes ${hit.points}${hit.isFall ? ' from the fall' : ''}.`, ...losses.map(lossText)].join(' '),
    locksUp && say(`${name} locks up; the operator needs 2 minutes to get out.`, 'rule:destroyed-plant'),
    topples && say(`${name} falls at ${figure(Math.abs(mph))} mph.`, 'rule:destroyed-plant'),
  );
}

export const takeHit = (id: number, hit: Hit): Change<Fight> => toSuit(id, (suit, fight) => struck(suit, fight, hit));

/** Asks for no die that could not matter: a slow fall does nothing on any roll, and a 0 needs no side. */
function* impact({ mph, toward }: Fall): Procedure<Hit> {
  const dice = ramDice(mph);
  const prompt = `Roll ${fullDiceText(dice)} for the fall at ${figure(mph)} mph`;
  const canHurt = fallDamage(mph, highestFaces(dice)).value > 0;
  const faces = canHurt ? (yield* roll('fall', prompt, 'ruling:fall-damage', dice)) - dice.plus : 0;
  const points = fallDamage(mph, faces).value;
  const sides = LANDINGS.map((side) => DIRECTIONS[side]);
  const landing =
    toward || !points ? 0 : yield* choose('landing', 'Which side does it land on?', 'rule:crash-table', sides, true);
  return { points, struck: toward ?? LANDINGS[landing] ?? 'front', isFall: true };
}

/** The phases in which the slide and the stun end, counted from the start of this turn. */
function* timeLost({ mph, stuns, turnsAgo }: Fall): Procedure<Pick<Suit, 'slidingPhases' | 'stunnedPhases'>> {
  const phase = 1 + (yield* choose('phase', 'In which phase did it fall?', 'ruling:stun-timing', PHASE_NAMES));
  const slid = phase + slidePhases(mph) - turnsAgo * PHASES_A_TURN;
  const stunned = stuns
    ? slid + (yield* roll('stun', 'Roll 2d6 for the phases stunned', 'rule:crash-table', STUN_DICE))
    : 0;
  return { slidingPhases: Math.max(0, slid), stunnedPhases: Math.max(0, stunned) };
}

export function* settleFall(fight: Fight, suit: Suit, fall: Fall): Procedure<Fight> {
  const hit = yield* impact(fall);
  const lost = fall.toward ? undefined : yield* timeLost(fall);
  const { state, remarks } = struck(suit, fight, hit);
  yield* remarks;
  if (!lost) return state;
  for (const setback of setbacks({ ...suit, ...FALLEN, ...lost })) yield say(`${setback}.`, 'ruling:stun-timing');
  return withSuit(state, suit.id, lost);
}
