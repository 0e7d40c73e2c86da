import type { JSX } from 'preact';
import { d6, successesIn } from '@/core/dice';
import type { DieField } from '@/core/fields';
import { chanceOf, mapOutcomes } from '@/core/odds';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import type { Bound } from '@/ui/controls/bound';
import { CiteLink } from '@/ui/CiteLink';
import { NumberInput } from '@/ui/controls/NumberInput';
import { RollInput } from '@/ui/controls/RollInput';
import { LOWEST_SUCCESS, netSuccessOdds, type SuccessReading } from '../rules/successes';

interface Pool {
  readonly dice: number;
  readonly reading: SuccessReading;
}

/** Asks for the successes rolled. It can roll them only once the table has said what a success is. */
export function SuccessInput({ dice, reading, ...bound }: Pool & Bound<DieField>): JSX.Element {
  const lowest = LOWEST_SUCCESS[reading];
  if (lowest === null) return <NumberInput {...bound} />;
  return <RollInput {...bound} dice={d6(dice)} read={({ faces }) => successesIn(faces, lowest)} />;
}

interface OddsProps extends Pool {
  readonly caption: string;
  /** What that many successes lead to, in words. */
  readonly outcome: (successes: number) => string;
  readonly rolled: number | null;
  /** Defense dice, whose successes cancel the pool's. */
  readonly against?: number;
}

/** The odds of each outcome of a roll, labelled as a house rule; or, with no threshold chosen, why there are none. */
export function SuccessOdds({ dice, reading, caption, outcome, rolled, against = 0 }: OddsProps): JSX.Element {
  const lowest = LOWEST_SUCCESS[reading];
  if (lowest === null)
    return (
      <p class="notice">
        No odds: Moros never says which faces succeed. <CiteLink cite="ruling:success">Choose a house rule</CiteLink> to
        see odds and roll here.
      </p>
    );
  const odds = mapOutcomes(netSuccessOdds(dice, against, lowest), outcome);
  const bars = [...odds.keys()].map((label) =>
    chanceBar(
      label,
      chanceOf(odds, (each) => each === label),
      rolled !== null && label === outcome(rolled),
    ),
  );
  return (
    <div class="full">
      <Bars caption={caption} bars={bars} />
      <p class="source">
        <span class="tag house-rule">House rule</span> These odds count {lowest === 6 ? 'a 6' : `${lowest} or more`} as{' '}
        <CiteLink cite="ruling:success">a success</CiteLink>.
      </p>
    </div>
  );
}
