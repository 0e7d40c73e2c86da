import { playersOf, TEAMS, winnersOf, type Contender, type Placed } from '@/core/ending/standings';
import type { Car, Fight } from '../fight/fight';
import { isCoasting } from '../fight/speed';
import { has, isIntact } from '../vehicle/vehicle';
import { canAct } from '../vehicle/wounds';

interface Terms {
  readonly name: string;
  /** The one who is chased or chases, and everyone else. */
  readonly roles?: readonly [string, string];
  /** A car that can no longer move has lost, whatever it can still fire. */
  readonly needsWheels?: boolean;
}

/** Each id is also that of its rule. */
export const SCENARIOS = {
  'spy-hunter': { name: 'Spy Hunter', roles: ['Hunter', 'Runner'] },
  rampage: { name: 'Rampage', roles: ['Villain', 'Police'] },
  'demolition-derby': { name: 'Demolition Derby', needsWheels: true },
  'tour-de-fraq': { name: 'Tour de FRAQ', needsWheels: true },
  wasteland: { name: 'Wasteland', roles: ['Hauler', 'Raider'], needsWheels: true },
  tilting: { name: 'Tilting' },
  'border-run': { name: 'Border Run', roles: ['Runner', 'Pursuer'], needsWheels: true },
} as const satisfies Record<string, Terms>;
export type ScenarioId = keyof typeof SCENARIOS;
export const SCENARIO_IDS = Object.keys(SCENARIOS) as ScenarioId[];

/** What the addendum leaves the players to agree, and what they count where the cards cannot. */
// prettier-ignore
export const AGREED = [
  'civilians', 'uncardedCivilians', 'firstPrize', 'secondPrize', 'thirdPrize', 'pricePerCf', 'goodsCf', 'survivors', 'dead',
] as const;
export type Agreed = (typeof AGREED)[number];

export interface Scenario extends Readonly<Partial<Record<Agreed, number>>> {
  readonly id: ScenarioId;
}

const termsOf = ({ scenario }: Fight): Terms | undefined => scenario && SCENARIOS[scenario.id];

export const sidesIn = (fight: Fight): readonly string[] => termsOf(fight)?.roles ?? TEAMS;

/** The book never says when a car is beaten. This is the tracker's guess, which the players can overrule. */
function isBeaten(car: Car, needsWheels = false): boolean {
  const isManned = car.crew.some(({ hits }) => canAct(hits));
  if (car.isDestroyed || (car.crew.length > 0 && !isManned)) return true;
  if (has(car, 'traffic')) return !!car.body && !isIntact(car.body);
  if (car.mph || !isCoasting(car)) return false;
  const hasFirer = car.crew.some(({ hits, isPassenger }) => canAct(hits) && !isPassenger);
  const isArmed = car.weapons.some((weapon) => isIntact(weapon) && weapon.magazines.some(({ shots }) => shots));
  return needsWheels || !hasFirer || !isArmed;
}

/** In a scenario with two roles, the first player to join has the first until the players say otherwise. */
export function contendersIn(fight: Fight): Contender[] {
  const { roles, needsWheels } = termsOf(fight) ?? {};
  const lead = fight.cars.find((car) => !has(car, 'traffic'));
  const finishers = fight.road?.finishers ?? [];
  return fight.cars.map((car): Contender => {
    const { id, name, dollars } = car;
    const isBystander = has(car, 'traffic');
    const place = finishers.indexOf(id);
    const side = isBystander ? undefined : roles?.[car === lead ? 0 : 1];
    if (place >= 0) return { id, name, dollars, side, fate: 'finished', lateness: place / finishers.length };
    const kind = has(car, 'police') ? 'police' : undefined;
    return { id, name, dollars, side, isBystander, kind, fate: isBeaten(car, needsWheels) ? 'out' : 'in' };
  });
}

/** The players in each of a scenario's two roles. */
export function castOf(placed: readonly Placed[], fight: Fight): { leads: Placed[]; others: Placed[] } {
  const [role] = sidesIn(fight);
  const players = playersOf(placed);
  return { leads: players.filter(({ side }) => side === role), others: players.filter(({ side }) => side !== role) };
}

/** Each piece of traffic that the villain has killed counts as one, unless it was the police. */
export function civiliansKilled(villains: readonly Placed[], { scenario }: Fight): number {
  const kills = villains
    .flatMap(({ kills }) => kills)
    .filter(({ isBystander, kind }) => isBystander && kind !== 'police');
  return kills.length + (scenario?.uncardedCivilians ?? 0);
}

export const isRampageFinished = (villains: readonly Placed[], fight: Fight): boolean =>
  civiliansKilled(villains, fight) >= (fight.scenario?.civilians || Infinity);

const isIn = ({ fate }: Placed): boolean => fate === 'in';
const isAlive = ({ fate }: Placed): boolean => fate !== 'out';

/** Nothing while the game is on. */
export function winnersIn(placed: readonly Placed[], fight: Fight): Placed[] | undefined {
  if (!termsOf(fight)?.roles) return winnersOf(placed);
  const { leads, others } = castOf(placed, fight);
  if (!leads.length || !others.length) return undefined;
  if (fight.scenario?.id === 'spy-hunter') {
    // One escape does not end it: ruling:several-escapes.
    if (leads.some(isIn) && others.some(isIn)) return undefined;
    return (others.some(isAlive) ? others : leads).filter(isAlive);
  }
  if (fight.scenario?.id === 'rampage' && isRampageFinished(leads, fight)) return leads;
  // It is nothing for a pursuer to cross the line.
  if (!leads.some(isAlive)) return others;
  return leads.some(isIn) && others.some(isAlive) ? undefined : leads;
}
