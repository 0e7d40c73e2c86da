import type { JSX } from 'preact';
import { diceText } from '@/core/dice';
import { figure } from '@/core/format';
import { Sheet } from '@/ui/Sheet';
import { AIMED_WEAPON_IDS, WEAPON_FAMILIES } from '../../rules/combat/aimed-weapons';
import type { WeaponId } from '../../rules/design/design';
import { DROPPED_WEAPON_IDS } from '../../rules/combat/dropped-weapons';
import { aimedWeaponOf, weaponOf } from '../../rules/design/parts/mounted-weapons';
import { priceText } from './editing';

const GROUPS: readonly (readonly [string, readonly WeaponId[]])[] = [
  ...Object.entries(WEAPON_FAMILIES).map(
    ([family, heading]) => [heading, AIMED_WEAPON_IDS.filter((id) => aimedWeaponOf(id)?.family === family)] as const,
  ),
  ['Dropped weapons', DROPPED_WEAPON_IDS],
];

interface Props {
  /** The most that another weapon can take up. */
  readonly roomCf: number;
  readonly onPick: (weapon: WeaponId) => void;
  readonly onClose: () => void;
}

/** Every weapon, with the figures to choose by. One that does not fit can still be picked. */
export function WeaponList({ roomCf, onPick, onClose }: Props): JSX.Element {
  const button = (id: WeaponId): JSX.Element => {
    const weapon = weaponOf(id);
    const aimed = aimedWeaponOf(id);
    return (
      <button type="button" onClick={() => onPick(id)}>
        <b>{weapon.name}</b>
        <span>{aimed && `${diceText(aimed.damage)}, to hit ${aimed.toHit}`}</span>
        <small>{priceText(weapon)}</small>
        {weapon.cf > roomCf && <small class="too-big">{figure(weapon.cf - roomCf)} cf too big</small>}
      </button>
    );
  };
  return (
    <Sheet title="Add a weapon" onClose={onClose}>
      <div class="weapon-list">
        <p class="source">There is room for {figure(roomCf)} cf more.</p>
        {GROUPS.map(([heading, ids]) => (
          <>
            <h3>{heading}</h3>
            {ids.map(button)}
          </>
        ))}
      </div>
    </Sheet>
  );
}
