import type { JSX } from 'preact';
import { percentText, type Chance } from '@/core/odds';
import { CiteLink } from '@/ui/CiteLink';
import { Output } from '@/ui/calculator/Output';
import type { ControlCheck } from '../../rules/driving/control';
import type { Needed } from '../../rules/driving/table-one';
import { turnText } from '../../rules/driving/turns';
import { verdict } from './verdict';

const WHOSE: Readonly<Record<Needed['kind'], string>> = {
  'house-rule': 'this number is our house rule',
  book: 'this is its one known cell; the rest is a house rule',
  own: 'your number replaces our house rule',
  'look-up': 'your number will replace our house rule',
  'no-check': 'we use a house rule',
  'automatic-loss': 'no house rule needed past VII',
};

interface Props {
  readonly check: ControlCheck;
  /** What came of the dice, once they are in. */
  readonly outcome: string | undefined;
  /** The same check in the next lower speed band. */
  readonly slower: { readonly mph: number; readonly chance: Chance } | undefined;
}

export function ControlAnswer({ check: { rating, turn, needed, chance }, outcome, slower }: Props): JSX.Element {
  return (
    <>
      <p class="headline">
        {verdict(needed)}
        {chance && ' · '}
        {chance && <Output name="chance" value={percentText(chance)} />}
      </p>
      <p>
        Rating <Output name="rating" value={rating.value} /> · {turnText(turn.value)}
        {outcome && ' · '}
        {outcome && <Output name="outcome" value={outcome} />}
        {slower && !outcome && (
          <>
            {' · '}
            <Output name="chance-slower" value={percentText(slower.chance)} /> at {slower.mph} mph
          </>
        )}
      </p>
      <p>
        <small>
          <CiteLink cite="ruling:lost-table-one">Table One is lost</CiteLink>: {WHOSE[needed.kind]}
        </small>
      </p>
    </>
  );
}
