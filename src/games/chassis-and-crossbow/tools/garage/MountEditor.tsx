import type { JSX } from 'preact';
import { changedAt } from '@/core/lists';
import { Select } from '@/ui/controls/Choice';
import { ItemRow } from '@/ui/garage/ItemRow';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { type Mounted } from '../../rules/design';
import { isCycle } from '../../rules/bodywork';
import { ARMAMENTS, usesAmmunition, usualShots } from '../../rules/weapons';
import { FACING_FIELD } from '../options';
import { FIELDS, LONGEST_LIST } from './design-fields';
import type { Editing } from './editing';

const loaded = (weapon: Mounted['weapon']): Pick<Mounted, 'weapon' | 'shots'> => ({
  weapon,
  shots: weapon === 'empty' ? 0 : usualShots(ARMAMENTS[weapon]),
});

/** A banned weapon is listed only while a sample still has it. */
const offered = (current: Mounted['weapon']): typeof FIELDS.mountedWeapon.options =>
  FIELDS.mountedWeapon.options.filter(
    ({ value }) => value === current || value === 'empty' || ARMAMENTS[value].rarity !== 'banned',
  );

export function MountEditor({ design, edit }: Editing): JSX.Element {
  const { mounted } = design;
  const change = (index: number, changes: Partial<Mounted>): void =>
    edit({ mounted: changedAt(mounted, index, changes) });
  const fresh: Mounted = isCycle(design)
    ? { mount: 'none', facing: 'front', ...loaded('machine-gun') }
    : { mount: 'articulated', facing: 'front', ...loaded('av-crossbow') };
  return (
    <>
      {mounted.map(({ mount, facing, weapon, shots }, i) => (
        <Group label={`Mounted weapon ${i + 1}`}>
          <ItemRow name={`mounted weapon ${i + 1}`} onRemove={() => edit({ mounted: mounted.toSpliced(i, 1) })}>
            <Select
              field={FIELDS.mountedWeapon}
              options={offered(weapon)}
              value={weapon}
              onChange={(chosen) => change(i, loaded(chosen))}
            />
            {weapon !== 'empty' && usesAmmunition(ARMAMENTS[weapon]) && (
              <NumberInput field={FIELDS.shots} value={shots} onChange={(count) => change(i, { shots: count })} />
            )}
          </ItemRow>
          <Select field={FIELDS.mount} value={mount} onChange={(chosen) => change(i, { mount: chosen })} />
          <Select field={FACING_FIELD} value={facing} onChange={(chosen) => change(i, { facing: chosen })} />
        </Group>
      ))}
      <button
        type="button"
        class="full"
        disabled={mounted.length >= LONGEST_LIST}
        onClick={() => edit({ mounted: [...mounted, fresh] })}
      >
        Add mounted weapon
      </button>
    </>
  );
}
