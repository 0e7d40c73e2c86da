import type { JSX } from 'preact';
import { d6 } from '@/core/dice';
import { flagField } from '@/core/fields';
import { dollars } from '@/core/format';
import type { VehicleWeapon } from '@/games/car-wars/rules/weapons';
import { Select } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { TextInput } from '@/ui/controls/TextInput';
import { MOUNTED, MOUNTED_IDS } from '../../rules/design/accessories';
import { armed, weaponOf, type Fit } from '../../rules/design/design';
import { MOUNTS, UNIVERSAL_SHOULDER_COST, type MountId } from '../../rules/design/mounts';
import { DESIGN_FIELDS as FIELDS } from './design-fields';
import { TickList } from './TickList';

const UNIVERSAL = flagField(`Universal, ${dollars(UNIVERSAL_SHOULDER_COST)}`);
const OWN_WEAPON: VehicleWeapon = {
  name: 'Own weapon',
  toHit: 7,
  damage: d6(1),
  damagePoints: 1,
  cost: 0,
  weightLb: 0,
  spaces: 1,
  shots: 10,
  shotCost: 0,
  shotWeightLb: 0,
};
const OWN_FIGURES = ['cost', 'weightLb', 'spaces', 'damagePoints', 'shotCost', 'shotWeightLb', 'powerPerShot'] as const;

function OwnWeapon({
  weapon,
  onChange,
}: {
  weapon: VehicleWeapon;
  onChange: (weapon: VehicleWeapon) => void;
}): JSX.Element {
  const set = (change: Partial<VehicleWeapon>): void => onChange({ ...weapon, ...change });
  const { count, plus } = weapon.damage ?? d6(0);
  return (
    <>
      <p class="source">Enter it unloaded, as your book prints it. The garage halves the weight.</p>
      <TextInput field={FIELDS.name} value={weapon.name} onChange={(name) => set({ name })} />
      <NumberInput
        field={FIELDS.toHit}
        value={weapon.toHit ?? null}
        onChange={(toHit) => set({ toHit: toHit ?? undefined })}
      />
      <NumberInput field={FIELDS.dice} value={count} onChange={(dice) => set({ damage: d6(dice, plus) })} />
      <NumberInput field={FIELDS.plus} value={plus} onChange={(added) => set({ damage: d6(count, added) })} />
      {OWN_FIGURES.map((key) => (
        <NumberInput
          key={key}
          field={FIELDS[key]}
          value={weapon[key] ?? 0}
          onChange={(value) => set({ [key]: value })}
        />
      ))}
      <NumberInput field={FIELDS.magazine} value={weapon.shots ?? 0} onChange={(shots) => set({ shots })} />
    </>
  );
}

interface Props {
  readonly mount: MountId;
  readonly fit: Fit;
  readonly onChange: (fit: Fit) => void;
}

export function MountEditor({ mount, fit, onChange }: Props): JSX.Element {
  const { name, kind } = MOUNTS[mount];
  const { weapon = 'none' } = fit;
  const magazine = weaponOf(fit)?.shots;
  const editOwn = (own: VehicleWeapon): void =>
    onChange(own.shots === magazine ? { ...fit, weapon: own } : armed(own, fit));
  return (
    <Group label={name}>
      <Select
        field={FIELDS.weapon}
        value={typeof weapon === 'string' ? weapon : 'own'}
        onChange={(id) => onChange(armed(id === 'own' ? OWN_WEAPON : id === 'none' ? undefined : id, fit))}
      />
      {(!!magazine || fit.shots > 0) && (
        <NumberInput field={FIELDS.shots} value={fit.shots} onChange={(shots) => onChange({ ...fit, shots })} />
      )}
      {typeof weapon === 'object' && <OwnWeapon weapon={weapon} onChange={editOwn} />}
      <TickList
        offered={MOUNTED_IDS.filter((id) => MOUNTED[id].mounts.includes(mount) || fit.accessories.includes(id))}
        ticked={fit.accessories}
        label={(id) => MOUNTED[id].name}
        onChange={(accessories) => onChange({ ...fit, accessories })}
      />
      {kind === 'shoulder' && (fit.weapon || fit.isUniversal) && (
        <Flag field={UNIVERSAL} value={fit.isUniversal} onChange={(isUniversal) => onChange({ ...fit, isUniversal })} />
      )}
    </Group>
  );
}
