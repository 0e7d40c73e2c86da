import type { Parsed } from '@/core/fields';
import { quoted, slug } from '@/core/format';
import { unusedId, unusedName } from '@/core/lists';
import { carsLink } from '@/ui/tracker/cars-link';
import { NEW_GAME, type Game } from '../../rules/game';
import { withRace } from '../../rules/race-changes';
import { SAMPLE_RACES } from '../../rules/sample-races';
import { SAMPLE_VEHICLES } from '../../rules/sample-vehicles';
import type { Vehicle } from '../../rules/vehicles';
import { LIMITS } from './limits';

const CARS = carsLink(SAMPLE_VEHICLES, LIMITS.tracks, (samples): Game => {
  const vehicles: Vehicle[] = [];
  for (const { name, vehicle } of samples)
    vehicles.push({ ...vehicle, id: unusedId(vehicles), name: unusedName(name, vehicles) });
  return { ...NEW_GAME, vehicles };
});

/** `?race=three-stage&cars=le-car,ml550`. The keys are in docs/links.md. */
export const SET_UP_LINK = {
  keys: ['race', ...CARS.keys],
  read(query: URLSearchParams, current = NEW_GAME): Parsed<Game> {
    const start = query.has('cars') ? CARS.read(query) : { value: current };
    const typed = query.get('race');
    if (typed === null || 'problem' in start) return start;
    const race = SAMPLE_RACES.find(({ id, name }) => [id, slug(name)].includes(slug(typed)));
    if (!race) return { problem: `The link’s “race” names no sample race: ${quoted(typed)}.` };
    const entrants = race.isEveryoneRacing && query.has('cars') ? start.value.vehicles : [];
    const tracks = entrants.length > 1 ? entrants.map(({ name }) => ({ ...race.tracks[0], name })) : race.tracks;
    return { value: withRace(start.value, tracks) };
  },
};
