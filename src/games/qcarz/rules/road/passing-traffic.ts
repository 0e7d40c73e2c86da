import { choose, type Procedure } from '@/core/procedure';
import type { Car, Fight } from '../fight/fight';
import { allParts, has } from '../vehicle/vehicle';
import { clearOfPlayers, playersPlaces, type Start } from './moving';
import { placeOf, startYards } from './road';

/** Traffic that the dice brought is forgotten beyond this. */
export const LEFT_BEHIND_YARDS = 150;

const PLACES = [
  { name: 'Ahead', way: 1, heading: 1 },
  { name: 'Oncoming', way: 1, heading: -1 },
  { name: 'Behind', way: -1, heading: 1 },
] as const;

/** Where a player's traffic appears. Nothing with no road. */
export function* trafficStart(fight: Fight, player: Car, name: string): Procedure<Start | undefined> {
  const place = placeOf(fight.road, player.id);
  if (!place) return undefined;
  const names = PLACES.map((each) => each.name);
  const prompt = `${name}: the player to the right says where`;
  const { way, heading } = PLACES[yield* choose('where', prompt, 'rule:chaos', names)] ?? PLACES[0];
  return {
    yards: clearOfPlayers(fight, startYards(place), way * place.heading),
    heading: heading === place.heading ? 1 : -1,
    isPassing: true,
  };
}

/** Those that are far from every player, and getting no nearer. The police stay, and so does any that may count as a kill. */
export function leftBehind(fight: Fight): Car[] {
  const passing = fight.road?.places.filter(({ isPassing }) => isPassing) ?? [];
  const players = passing.length ? playersPlaces(fight) : [];
  const far = passing.filter(({ yards, moved }) =>
    players.every(
      (player) =>
        Math.abs(yards - player.yards) > LEFT_BEHIND_YARDS && (yards - player.yards) * (moved - player.moved) >= 0,
    ),
  );
  return fight.cars.filter(
    (car) =>
      far.some(({ id }) => id === car.id) &&
      !has(car, 'police') &&
      allParts(car).every(({ hits, full }) => hits >= full),
  );
}
