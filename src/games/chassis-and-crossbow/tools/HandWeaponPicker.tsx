import type { JSX } from 'preact';
import { dollars } from '@/core/format';
import { Picker } from '@/ui/controls/Picker';
import { damageText } from '../rules/damage';
import { rarityOf } from '../rules/rarity';
import { HAND_WEAPONS, type HandWeaponId } from '../rules/weapons';
import { byRarity } from './by-rarity';

const OFFERED = byRarity(HAND_WEAPONS).map(({ value, group }) => ({ ...HAND_WEAPONS[value], id: value, group }));

export function HandWeaponPicker(props: { label: string; onPick: (weapon: HandWeaponId) => void }): JSX.Element {
  return (
    <Picker
      label={props.label}
      among={OFFERED}
      detail={(weapon) =>
        `To hit ${weapon.toHit}, damage ${damageText(weapon.damage)}, ${dollars(weapon.cost * rarityOf(weapon).multiplier)}`
      }
      onPick={({ id }) => props.onPick(id)}
    />
  );
}
