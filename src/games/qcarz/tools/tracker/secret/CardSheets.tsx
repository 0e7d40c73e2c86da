import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { optionalNumberField } from '@/core/fields';
import { CiteLink } from '@/ui/CiteLink';
import { Choice, Select } from '@/ui/controls/Choice';
import { NumberInput } from '@/ui/controls/NumberInput';
import { ToolContext } from '@/ui/tool-context';
import { Counter } from '@/ui/tracker/Counter';
import { corrected } from '../../../rules/fight/deed';
import type { Car } from '../../../rules/fight/fight';
import { addRival, nameOf, outsideOf, outsideText, type Outside } from '../../../rules/secret/cards';
import { COLORS } from '../../../rules/secret/colors';
import { has } from '../../../rules/vehicle/vehicle';
import { FASTEST_MPH } from '../limits';
import type { FightSheetProps } from '../opened';
import { QrShare } from './QrShare';
import { cardQuery, OUTSIDE_FIELDS as FIELDS, readCard } from './secret-links';

/** It starts blank, since a guess would go into every to-hit number. */
const SPEED = optionalNumberField({
  label: 'Its speed now',
  unit: 'mph',
  min: -FASTEST_MPH,
  max: FASTEST_MPH,
  nudge: 5,
});

const TOKEN_LENGTH = 6;
const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(TOKEN_LENGTH)), (byte) => (byte % 36).toString(36)).join('');

const lineOf = (outside: Outside): string => `${nameOf(outside)}: ${outsideText(outside)}.`;

export const ownCars = (cars: readonly Car[]): Car[] => cars.filter((car) => !car.secret && !has(car, 'traffic'));

/** A rival's card, as their link gives it or as they read it out. */
export function RivalSheet({ state, host, query }: FightSheetProps & { readonly query?: string }): JSX.Element {
  const read = query === undefined ? undefined : readCard(new URLSearchParams(query));
  const unused = COLORS.find((color) => state.cars.every((car) => car.color !== color)) ?? COLORS[0];
  const [typed, setTyped] = useState<Outside>({
    color: unused,
    size: 'car',
    cf: FIELDS.cf.default,
    profile: 'standard',
    style: 'none',
    people: 1,
  });
  const [mph, setMph] = useState<number | null>(null);
  const [isMistyped, setMistyped] = useState(false);
  const surroundings = useContext(ToolContext);
  if (read && 'problem' in read)
    return (
      <p class="problem" role="alert">
        {read.problem}
      </p>
    );
  const outside = read?.value ?? typed;
  const set = (change: Partial<Outside>): void => setTyped({ ...typed, ...change });
  const twin = state.cars.find(({ color }) => color === outside.color);
  return (
    <div class="fields">
      {read ? (
        <p class="full">
          <b>{lineOf(outside)}</b>
        </p>
      ) : (
        <>
          <Select field={FIELDS.color} value={typed.color} onChange={(color) => set({ color })} />
          <Select field={FIELDS.size} value={typed.size} onChange={(size) => set({ size })} />
          <Select field={FIELDS.profile} value={typed.profile} onChange={(profile) => set({ profile })} />
          <Select field={FIELDS.style} value={typed.style} onChange={(style) => set({ style })} />
          <Counter {...FIELDS.cf} value={typed.cf} onChange={(cf) => set({ cf })} />
          <Counter {...FIELDS.people} value={typed.people} onChange={(people) => set({ people })} />
        </>
      )}
      <ToolContext.Provider value={{ ...surroundings, reportInvalid: (_, isInvalid) => setMistyped(isInvalid) }}>
        <NumberInput field={SPEED} value={mph} onChange={setMph} />
      </ToolContext.Provider>
      <p class="source full">Ask its owner. Every shot at it depends on its speed.</p>
      {twin && (
        <p class="notice">
          {twin.name} is already the {outside.color.toLowerCase()} one in this game. Damage finds its owner by color, so
          each car needs its own.
        </p>
      )}
      <button
        type="button"
        class="primary full"
        disabled={!!twin || mph === null || isMistyped}
        onClick={() => mph !== null && host.finish(addRival(outside, mph, newToken()))}
      >
        Add it as a target
      </button>
    </div>
  );
}

/** The outside of one of this phone's cars, for rivals to scan. */
export function OwnCardSheet({ state, host }: FightSheetProps): JSX.Element {
  const own = ownCars(state.cars);
  const [id, setId] = useState(own[0]?.id);
  const car = own.find((each) => each.id === id);
  const outside = car?.color && outsideOf(car, car.color);
  const free = FIELDS.color.options.filter(({ value }) =>
    state.cars.every((other) => other === car || other.color !== value),
  );
  return (
    <div class="fields">
      {!outside && (
        <p class="source">
          Keep your car on this phone, and show the others only{' '}
          <CiteLink cite="rule:playing-the-game#what-opponents-can-see">what they could see</CiteLink> of it. They shoot
          at that card, and pass the damage back for you to apply.
        </p>
      )}
      {own.length > 1 && (
        <select
          class="full"
          aria-label="Your car"
          value={id}
          onChange={({ currentTarget }) => setId(Number(currentTarget.value))}
        >
          {own.map((each) => (
            <option value={each.id}>{each.name}</option>
          ))}
        </select>
      )}
      {outside && <QrShare line={lineOf(outside)} query={cardQuery(outside)} />}
      {car ? (
        <Choice<string>
          field={FIELDS.color}
          label="Its color, which is all that rivals know it by"
          options={free}
          value={car.color ?? ''}
          onChange={(picked) =>
            host.edit(corrected(car.id, (copy) => (copy.color = COLORS.find((color) => color === picked))))
          }
        />
      ) : (
        <p class="notice">Add your own car first, to show its card.</p>
      )}
      <button type="button" class="full" onClick={() => host.open({ sheet: 'rival' })}>
        Enter a rival’s card by hand
      </button>
    </div>
  );
}
