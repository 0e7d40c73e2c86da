import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Opponent } from '@/ui/tracker/Opponent';
import { harmText, type Owed } from '../../../rules/secret/secret';
import { isTaken, passedOn, takeOwed } from '../../../rules/secret/taking';
import type { CarSheetProps, FightSheetProps } from '../opened';
import { ownCars } from './CardSheets';
import { QrShare } from './QrShare';
import { hitsQuery, readHits } from './secret-links';

const textOf = (owed: readonly Owed[]): string => owed.map(({ harm }) => harmText(harm)).join('; ');

/** On the shooter's phone. */
export function PassOnSheet({ car: { id, name, color, secret }, host }: CarSheetProps): JSX.Element {
  if (!color || !secret?.owed.length) return <p class="notice">There is no damage to pass on.</p>;
  return (
    <QrShare line={`${name}: ${textOf(secret.owed)}.`} query={hitsQuery(secret.owed, color)}>
      <button type="button" class="primary" onClick={() => host.finish(passedOn(id))}>
        Its owner has it
      </button>
    </QrShare>
  );
}

/** On the owner's phone. */
export function TakeHitSheet({ state, host, query }: FightSheetProps & { readonly query?: string }): JSX.Element {
  const [fromId, setFromId] = useState(state.cars.find(({ secret }) => secret)?.id);
  const read = readHits(new URLSearchParams(query));
  if ('problem' in read)
    return (
      <p class="problem" role="alert">
        {read.problem}
      </p>
    );
  const { color, owed } = read.value;
  const fresh = owed.filter((each) => !isTaken(state, each));
  if (!fresh.length)
    return (
      <p class="notice">
        You have already applied this: {textOf(owed)}. If you cancelled it part way, Undo brings it back.
      </p>
    );
  const own = ownCars(state.cars);
  const meant = own.filter((car) => car.color === color);
  const rivals = state.cars.filter(({ secret }) => secret);
  const isRivals = rivals.some((car) => car.color === color);
  // A card that was entered by hand may have a color that its owner never chose here.
  const takers = meant.length ? meant : own.filter((car) => !isRivals && !car.color);
  return (
    <div class="fields">
      <p class="full">
        <b>
          {color}: {textOf(fresh)}.
        </b>{' '}
        {fresh.length < owed.length && 'The rest of this link has been applied before.'}
      </p>
      {!meant.length && (
        <p class="notice">
          {isRivals ? 'That is another player’s car.' : `No car of yours here is ${color.toLowerCase()}.`}{' '}
          {!own.length &&
            'If your game is in another browser or the home-screen app, paste the link under “Add from a link” there.'}
        </p>
      )}
      {takers.length > 0 && rivals.length > 1 && (
        <Opponent
          label="From"
          others={rivals}
          chosen={rivals.find(({ id }) => id === fromId)}
          onChange={(from) => setFromId(from?.id)}
        />
      )}
      {takers.map(({ id, name }) => (
        <button type="button" class="primary full" onClick={() => host.finish(takeOwed(id, owed, fromId))}>
          Apply to {name}
        </button>
      ))}
    </div>
  );
}
