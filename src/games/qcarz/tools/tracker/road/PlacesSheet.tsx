import type { ComponentChildren, JSX } from 'preact';
import { changed } from '@/core/change';
import { flagField } from '@/core/fields';
import { counted } from '@/core/format';
import { changedAt, changedById } from '@/core/lists';
import { roundUp } from '@/core/round';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { Picker } from '@/ui/controls/Picker';
import { Counter } from '@/ui/tracker/Counter';
import { BENDS } from '../../../rules/driving/maneuvers';
import { numeral } from '../../../rules/driving/turns';
import { withLanes, withoutRoad } from '../../../rules/road/corrections';
import { lay, roundsOf } from '../../../rules/road/marks';
import { playersPlaces } from '../../../rules/road/moving';
import { MARKS, MOST_LANES, withPlace, type Bend, type MarkKind, type Road, type Spot } from '../../../rules/road/road';
import { FARTHEST_YARDS, MOST_BENDS } from '../limits';
import type { FightSheetProps } from '../opened';
import Openings from './Openings';
import { RoadStrip } from './RoadStrip';
import { viewOf } from './view';
import './road.css';

const YARDS = { min: -FARTHEST_YARDS, max: FARTHEST_YARDS, step: 0.5, nudge: 5 };
/** Where something new is put, from the leader, and the length of a new bend. */
const AHEAD_YARDS = 50;

const MARK_CHOICES = (Object.keys(MARKS) as MarkKind[]).map((id) => ({ id, name: MARKS[id] }));
const BEND_CHOICES = BENDS.map(({ name, turn }) => ({ id: name, name: `${name}, Turn ${numeral(turn)}`, turn }));

const row = (key: string | number, name: string, children: ComponentChildren): JSX.Element => (
  <fieldset class="road-row full" key={key}>
    <legend>{name}</legend>
    {children}
  </fieldset>
);

/** Everything on the road, to be corrected by hand. */
export function PlacesSheet({ state: fight, host }: FightSheetProps): JSX.Element {
  const { road, cars } = fight;
  if (!road) return <Openings fight={fight} host={host} />;
  const edit = (change: (latest: Road) => Partial<Road>): void =>
    host.edit((latest) => (latest.road ? { ...latest, road: { ...latest.road, ...change(latest.road) } } : latest));
  const ahead = roundUp(Math.max(0, ...playersPlaces(fight).map(({ yards }) => yards)) + AHEAD_YARDS, 10);

  const spot = (owner: string, { yards, lane }: Spot, set: (changes: Partial<Spot>) => void): JSX.Element => (
    <>
      <Counter label="yards" owner={owner} value={yards} {...YARDS} onChange={(to) => set({ yards: to })} />
      <Counter label="lane" owner={owner} value={lane} min={1} max={road.lanes} onChange={(to) => set({ lane: to })} />
    </>
  );
  const button = (label: string, sign: string, onClick: () => void): JSX.Element => (
    <button type="button" aria-label={label} onClick={onClick}>
      {sign}
    </button>
  );
  const addMark = (kind: MarkKind): void =>
    host.edit((latest) => {
      const copy = { ...latest };
      lay(copy, { kind, yards: ahead, lane: 1, isLive: true, ...roundsOf(kind) });
      return copy;
    });

  return (
    <div class="fields road-sheet">
      <div class="road-slot full" style={{ '--lanes': road.lanes }}>
        <RoadStrip road={road} cars={cars} view={viewOf(fight)} />
      </div>
      {road.places.map(({ id, heading, ...place }) => {
        const name = cars.find((car) => car.id === id)?.name ?? '';
        const move = ({ lane, ...rest }: Partial<Spot>): void =>
          edit((now) => withPlace(now, id, () => (lane ? { lane, fromLane: lane } : rest)));
        const turn = (): void => edit((now) => withPlace(now, id, () => ({ heading: heading > 0 ? -1 : 1 })));
        return row(id, name, [
          spot(name, place, move),
          button(`Turn ${name} around from facing ${heading > 0 ? 'up' : 'down'}`, heading > 0 ? '→' : '←', turn),
        ]);
      })}
      {road.marks.map(({ id, kind, rounds, ...mark }) =>
        row(id, MARKS[kind] + (rounds === undefined ? '' : `, for ${counted(rounds, 'more round')}`), [
          spot(MARKS[kind], mark, (changes) =>
            edit(({ marks }) => ({ marks: changedById(marks, id, (each) => ({ ...each, ...changes })) })),
          ),
          button(`Remove ${MARKS[kind]}`, '✕', () =>
            edit(({ marks }) => ({ marks: marks.filter((each) => each.id !== id) })),
          ),
        ]),
      )}
      {road.bends.map(({ fromYards, toYards, turn }, i) => {
        const name = `Turn ${numeral(turn)} bend`;
        const set = (changes: Partial<Bend>): void => edit(({ bends }) => ({ bends: changedAt(bends, i, changes) }));
        const length = toYards - fromYards;
        return row(`bend ${i}`, name, [
          <Counter
            label="starts at"
            owner={name}
            value={fromYards}
            {...YARDS}
            onChange={(to) => set({ fromYards: to, toYards: to + length })}
          />,
          <Counter
            label="length"
            owner={name}
            value={length}
            {...YARDS}
            min={1}
            onChange={(to) => set({ toYards: fromYards + to })}
          />,
          button(`Remove ${name}`, '✕', () => edit(({ bends }) => ({ bends: bends.toSpliced(i, 1) }))),
        ]);
      })}
      <Picker label="Put something on it" among={MARK_CHOICES} onPick={({ id }) => addMark(id)} />
      {road.bends.length < MOST_BENDS && (
        <Picker
          label="Add a bend"
          among={BEND_CHOICES}
          onPick={({ turn }) =>
            edit(({ bends }) => {
              const fromYards = Math.max(ahead, ...bends.map(({ toYards }) => toYards));
              return { bends: [...bends, { fromYards, toYards: fromYards + AHEAD_YARDS, turn }] };
            })
          }
        />
      )}
      <div class="counters full">
        <Counter
          label="Lanes"
          value={road.lanes}
          min={1}
          max={MOST_LANES}
          onChange={(lanes) => edit((now) => withLanes(now, lanes))}
        />
        <Counter
          label="Oncoming lanes"
          value={road.oncoming}
          max={road.lanes - 1}
          onChange={(oncoming) => edit(() => ({ oncoming }))}
        />
      </div>
      <Flag
        field={flagField('Finish line')}
        value={road.finishYards !== null}
        onChange={(isOn) => edit(() => ({ finishYards: isOn ? ahead : null, finishers: [] }))}
      />
      {road.finishYards !== null && (
        <Counter
          label="Finish at yard"
          value={road.finishYards}
          {...YARDS}
          nudge={50}
          onChange={(finishYards) => edit(() => ({ finishYards }))}
        />
      )}
      <p class="source">
        Lane 1 is at the bottom. Vehicles stand where they end this round. The road goes by{' '}
        <CiteLink cite="ruling:road-positions">conventions of our own</CiteLink>.
      </p>
      <button
        type="button"
        class="full"
        onClick={() => host.finish((latest) => changed(withoutRoad(latest), 'The road is put away.'))}
      >
        Put the road away, and use a map
      </button>
    </div>
  );
}
