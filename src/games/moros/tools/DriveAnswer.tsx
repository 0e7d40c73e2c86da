import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { Output } from '@/ui/calculator/Output';
import { slideOf } from '../rules/braking';
import type { Second } from '../rules/drive';
import { tilesForward } from '../rules/curves';
import type { DriveValues } from './drive-fields';

export const awaitsRoll = (second: Second, { successes, wanted }: DriveValues): boolean =>
  second.toBeat !== wanted && successes === null;

function verdict(second: Second, values: DriveValues): string {
  const { result, curve, hazard, toBeat, brakingSlide } = second;
  const die = values['slide-die'];
  const needed = counted(Math.abs(toBeat - values.wanted), 'success', 'successes');
  if (awaitsRoll(second, values))
    return `roll Driving; it takes ${needed} to ${values.wanted ? `make it ${values.wanted}` : 'clear'}.`;
  if (hazard.value === 0) return curve.turn ? `in control, through a ${curve.turn} turn.` : 'in control.';
  const effect = `${result.name}. ${result.effect}.`;
  if (!brakingSlide) return effect;
  if (die === null) return `${effect} Roll the slide die.`;
  const { tiles, toward } = slideOf(die, values.gyro);
  return `${effect} It pulls ${counted(tiles, 'tile')} ${toward}.`;
}

/** Until Driving is rolled, the second is shown as planned. */
function movement(second: Second, values: DriveValues): { readonly kmh: number; readonly tiles: number } {
  if (awaitsRoll(second, values)) return { kmh: second.speed.value, tiles: tilesForward(second.speed.value) };
  return { kmh: second.speedAfter.value, tiles: second.tiles };
}

export function driveLine(second: Second, values: DriveValues): string {
  const { kmh, tiles } = movement(second, values);
  return `${values.kmh} to ${kmh} km/h, ${counted(tiles, 'tile')}. Hazard ${second.hazard.value}: ${verdict(second, values)}`;
}

export function DriveAnswer({
  second,
  values,
}: {
  readonly second: Second;
  readonly values: DriveValues;
}): JSX.Element {
  const { kmh, tiles } = movement(second, values);
  return (
    <>
      <p class="headline">
        <Output name="speed" value={kmh} /> km/h · move <Output name="tiles" value={tiles} />{' '}
        {tiles === 1 ? 'tile' : 'tiles'}
      </p>
      <p>
        Hazard <Output name="hazard" value={second.hazard.value} />: {verdict(second, values)}
      </p>
    </>
  );
}
