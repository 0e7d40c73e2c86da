import type { JSX } from 'preact';
import { unusedId } from '@/core/lists';
import { readingOf } from '@/core/switches';
import { CiteLink } from '@/ui/CiteLink';
import type { TrackerSetup } from '@/ui/tracker/host';
import { Cards } from '@/ui/tracker/Cards';
import { steady } from '@/ui/tracker/LiveCard';
import { Tracker } from '@/ui/tracker/Tracker';
import { useTracker } from '@/ui/tracker/use-tracker';
import { contendersIn, raceWinners } from '../../rules/ending';
import { NEW_GAME, vehicleOf, type Game } from '../../rules/game';
import { MARKING } from '../../rules/marks';
import { STACKING } from '../../rules/ongoing';
import { marksIn } from '../../rules/race-changes';
import { addVehicle } from '../../rules/vehicle-changes';
import { GAME_FORMAT } from './game-format';
import { LIMITS } from './limits';
import type { Opened } from './opened';
import { Race, SampleRaces } from './Race';
import { SET_UP_LINK } from './set-up-link';
import { VehicleCard } from './VehicleCard';
import './heist-tracker.css';

const SETUP: TrackerSetup<Game, Opened> = {
  format: GAME_FORMAT,
  blank: NEW_GAME,
  roundName: 'Scene',
  describe: ({ tracks, vehicles }) =>
    [tracks.map(({ name }) => name).join(' against '), ...vehicles.map(({ name }) => name)].filter(Boolean).join(', '),
  setUp: SET_UP_LINK,
  sheetTitle: ({ sheet, id }, game) => {
    if (id === undefined) return sheet === 'race' ? 'The race' : 'Roll a move';
    const name = vehicleOf(game, id)?.name;
    if (sheet === 'edit' || !name) return name;
    return sheet === 'move' ? `Roll with ${name}` : `V-Harm to ${name}`;
  },
  ending: { contenders: contendersIn, sides: () => [], winners: raceWinners, load: () => import('./afterward') },
  loadSheets: () => import('./Sheets'),
};

const SteadyCard = steady(VehicleCard, 'vehicle', 'stacking');

export default function HeistTracker(): JSX.Element {
  const tracker = useTracker(SETUP);
  const { state: game, choices, host } = tracker;
  const { tracks, vehicles } = game;
  const isFull = vehicles.length >= LIMITS.vehicles;
  return (
    <Tracker tracker={tracker}>
      <div class="heist">
        <section class="race" aria-label="Race">
          {tracks.length ? (
            <Race game={game} marks={marksIn(game, choices)} host={host} />
          ) : (
            <>
              <h2>Start a race</h2>
              <SampleRaces game={game} host={host} />
            </>
          )}
          <div class="actions">
            <button type="button" onClick={() => host.open({ sheet: 'move' })}>
              Roll a move
            </button>
            <button type="button" onClick={() => host.open({ sheet: 'race' })}>
              {tracks.length ? 'Change the race' : 'Set up your own'}
            </button>
          </div>
          {tracks.length > 0 && (
            <p class="source">
              <span class="tag house-rule">House rule</span>{' '}
              <CiteLink cite="ruling:segments-per-roll">Segments for each result</CiteLink>
              {game.marks
                ? ', as set for this game'
                : readingOf(MARKING, choices) !== MARKING.standard && ', as your table plays it (not the standard)'}
            </p>
          )}
        </section>
        <section aria-label="Vehicles">
          <h2>Vehicles</h2>
          <Cards>
            {vehicles.map((vehicle) => (
              <SteadyCard key={vehicle.id} vehicle={vehicle} stacking={readingOf(STACKING, choices)} host={host} />
            ))}
          </Cards>
          <button
            type="button"
            disabled={isFull}
            onClick={() => host.finish(addVehicle, { sheet: 'edit', id: unusedId(vehicles) })}
          >
            Add a vehicle
          </button>
          {isFull && <p class="source">The tracker holds {LIMITS.vehicles} vehicles.</p>}
        </section>
      </div>
    </Tracker>
  );
}
