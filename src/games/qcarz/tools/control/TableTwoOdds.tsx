import type { JSX } from 'preact';
import { bandText } from '@/core/bands';
import { signed } from '@/core/format';
import { chanceOf } from '@/core/odds';
import type { Explained } from '@/core/steps';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Working } from '@/ui/calculator/Working';
import { TABLE_TWO, tableTwoOdds, type LossOfControl } from '../../rules/driving/table-two';

interface Props {
  readonly modifier: Explained;
  readonly isDriverOut: boolean;
  readonly result: LossOfControl | undefined;
}

export function TableTwoOdds({ modifier, isDriverOut, result }: Props): JSX.Element {
  const odds = tableTwoOdds(modifier.value, isDriverOut);
  const bars = TABLE_TWO.map((row) =>
    chanceBar(
      `${bandText(TABLE_TWO, row)} ${row.name}`,
      chanceOf(odds, (outcome) => outcome === row),
      row === result,
    ),
  );
  return (
    <div>
      <Bars
        caption={`If control is lost: Table Two, 2d10${modifier.value ? signed(modifier.value) : ''}`}
        bars={bars}
      />
      <Working label="Added to the dice" steps={modifier.steps} />
    </div>
  );
}
