import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { armorRoom, spreadArmor } from '../../rules/design/fit-armor';
import type { Editing } from './editing';

/** One tap brings the design up, or down, to its weight limit. */
export function FitArmor({ build, edit, budget }: Editing & { readonly budget: number | null }): JSX.Element {
  const points = armorRoom(build, budget);
  const isCapped = points < armorRoom(build);
  const outcome = points
    ? `${points > 0 ? 'Adds' : 'Takes off'} ${counted(Math.abs(points), 'point')}`
    : 'No room for another point';
  return (
    // Not `disabled`, which would drop the keyboard's focus as soon as it had done its work.
    <button
      type="button"
      class={points ? 'fit-armor primary' : 'fit-armor'}
      aria-disabled={!points}
      onClick={() => points && edit({ armor: spreadArmor(build.design, points) })}
    >
      {points < 0 ? 'Shed armor to make weight' : 'Spend remaining weight on armor'}{' '}
      <small>
        {outcome}
        {isCapped && ' within the budget'}
      </small>
    </button>
  );
}
