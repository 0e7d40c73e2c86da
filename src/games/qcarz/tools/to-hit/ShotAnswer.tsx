import type { JSX } from 'preact';
import { diceText, fullDiceText } from '@/core/dice';
import { counted, figure } from '@/core/format';
import { percentText } from '@/core/odds';
import { Output } from '@/ui/calculator/Output';
import { FIREARMS } from '../../rules/combat/firearms';
import { sideStruck, TO_HIT_DICE, type Shot, type ToHit } from '../../rules/combat/to-hit';
import { TARGETS } from '../../rules/combat/to-hit-modifiers';
import { armamentName } from './Weapons';

const VERDICTS = { 'cannot-miss': 'Cannot miss', 'cannot-hit': 'Cannot hit', 'out-of-range': 'Out of range' };

/** "CG5 at 70 yd, target stopped: 11 or less (55%)". */
export function shotLine(shot: Shot, { verdict, needed, chance }: ToHit): string {
  const target = shot.target === 'car' ? 'target' : TARGETS[shot.target].name.toLowerCase();
  const motion = shot.targetMph && shot.target !== 'building' ? `at ${figure(shot.targetMph)} mph` : 'stopped';
  const answer =
    verdict === 'roll' ? `${needed.value} or less (${percentText(chance)})` : VERDICTS[verdict].toLowerCase();
  return `${armamentName(shot)} at ${figure(shot.yards)} yd, ${target} ${motion}: ${answer}`;
}

export function ShotAnswer({ shot, result }: { readonly shot: Shot; readonly result: ToHit }): JSX.Element {
  const { verdict, payload } = result;
  const needed = <Output name="needed" value={result.needed.value} />;
  const effects = [
    `damage ${diceText(payload.damage)}${sideStruck(shot) === shot.side ? '' : ' on top'}`,
    payload.burst && 'burst',
    payload.flames && counted(payload.flames, 'flame'),
  ];
  return (
    <>
      <p class="headline">
        {verdict === 'roll' ? (
          <>
            Roll {needed} or less on {fullDiceText(TO_HIT_DICE)}
          </>
        ) : (
          VERDICTS[verdict]
        )}
        {(verdict === 'cannot-hit' || verdict === 'cannot-miss') && <>: needs {needed}</>}
        <span class="visually-hidden"> · </span>
      </p>
      <p>
        <Output name="chance" value={percentText(result.chance)} /> ·{' '}
        {verdict === 'out-of-range' ? (
          <>
            reaches {figure(FIREARMS[shot.weapon].maxYards ?? 0)} yd · the sum is {needed}
          </>
        ) : (
          effects.filter(Boolean).join(' · ')
        )}
      </p>
    </>
  );
}
