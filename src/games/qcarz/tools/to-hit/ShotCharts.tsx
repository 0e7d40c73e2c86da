import type { JSX } from 'preact';
import { diceText } from '@/core/dice';
import { bandOf } from '@/core/bands';
import { chanceOf } from '@/core/odds';
import { chanceBar } from '@/ui/calculator/Bars';
import { Chart } from '@/ui/calculator/Chart';
import type { Payload } from '../../rules/combat/firearms';
import { damageOdds, toHit, type Shot, type ShotReadings } from '../../rules/combat/to-hit';
import { rangeButtons } from './shot-bands';

interface Props {
  readonly shot: Shot;
  readonly readings: ShotReadings;
  readonly payload: Payload;
}

export function ShotCharts({ shot, readings, payload }: Props): JSX.Element {
  const bands = rangeButtons(shot);
  const byRange = bands.map((band) => {
    const { chance } = toHit({ ...shot, yards: band.from }, readings);
    return chanceBar(String(Math.ceil(band.from)), chance, band === bandOf(bands, shot.yards));
  });
  const damage = damageOdds(payload);
  const byPoints = [...damage.keys()].map((points) =>
    chanceBar(
      String(points),
      chanceOf(damage, (done) => done === points),
    ),
  );
  return (
    <>
      <Chart caption="Chance to hit, by range" along="From this many yards" bars={byRange} />
      <Chart caption={`Damage of a hit, ${diceText(payload.damage)}`} along="Points of damage" bars={byPoints} />
    </>
  );
}
