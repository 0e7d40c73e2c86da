// Designs are secret, and each player may keep their own on their own phone: rule:playing-the-game.
import { changed, say, type Change } from '@/core/change';
import { counted, figure } from '@/core/format';
import { PROFILES, STYLES, type ProfileId, type StyleId } from '../design/parts/body-style';
import { draft } from '../fight/deed';
import { join, MOST_CARS, type Car, type Fight } from '../fight/fight';
import { bareVehicle, numbered, occupant } from '../vehicle/vehicle';
import type { Color } from './colors';

/** All that the book lets a rival see. A design's name would give a stock car away, so a card goes by its color. */
export interface Outside {
  readonly color: Color;
  readonly size: 'car' | 'bike';
  readonly cf: number;
  readonly profile: ProfileId;
  readonly style: StyleId;
  readonly people: number;
}

export const outsideOf = ({ size, cf, profile, style = 'none', crew }: Car, color: Color): Outside => ({
  color,
  size: size === 'bike' ? 'bike' : 'car',
  cf,
  profile,
  style,
  people: crew.length,
});

export const nameOf = ({ color, size }: Outside): string => `${color} ${size}`;

export function outsideText({ cf, profile, style, people }: Outside): string {
  const body = `${PROFILES[profile].name.toLowerCase()} profile${style === 'none' ? '' : ` ${STYLES[style].name}`} body`;
  return `${figure(cf)} cf, ${body}, ${counted(people, 'person', 'people')} aboard`;
}

/** So that no change of speed is refused or warned of, on a guess at figures that only its owner knows. */
const UNLIMITED = 999;

/** `token` tells this phone's hits on the car from every other phone's. */
export const addRival =
  (outside: Outside, mph: number, token: string): Change<Fight> =>
  (before) => {
    const { color, size, cf, profile, style, people } = outside;
    const crew = numbered(
      Array.from({ length: people }, (_, i) => occupant(i ? 'Rider' : 'Driver', { isPassenger: i > 0 })),
    );
    const limits = { topMph: UNLIMITED, ac: UNLIMITED, maxAc: UNLIMITED };
    const fight = draft(before);
    const car = join(fight, { ...bareVehicle(nameOf(outside)), ...limits, size, cf, profile, style, crew }, mph);
    if (!car) return { refusal: `A game holds at most ${MOST_CARS} vehicles.` };
    Object.assign(car, { color, secret: { token, count: 0, owed: [] } });
    return changed(fight, say(`${car.name} joins at ${figure(mph)} mph, as a secret card.`, 'rule:playing-the-game'));
  };
