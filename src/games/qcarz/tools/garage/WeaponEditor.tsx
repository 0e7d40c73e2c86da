import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { flagField } from '@/core/fields';
import { figure } from '@/core/format';
import { Choice, Select } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { WEAPON_OPTIONS } from '../../rules/combat/aimed-weapons';
import { SPECIAL_AMMO } from '../../rules/combat/ammunition';
import { hasTurret, LINK_IDS, type WeaponEntry } from '../../rules/design/design';
import { DESIGN_FIELDS, MOST } from '../../rules/design/design-fields';
import { DROPPED_MOUNTS } from '../../rules/combat/dropped-weapons';
import { linkedWith, newWeapon, withoutWeapon } from '../../rules/design/edit-design';
import { TURRET_IDS, TURRETS } from '../../rules/design/parts/equipment';
import { aimedWeaponOf, weaponCode, weaponOf } from '../../rules/design/parts/mounted-weapons';
import { MOUNTS, SIDE_NAMES } from '../../rules/vehicle/sides';
import { binder, choiceOf, narrowed, replaced } from './binding';
import type { Editing } from './editing';
import { Item } from './Item';
import { WeaponList } from './WeaponList';

const MOUNT = choiceOf('Mount', MOUNTS, (id) => SIDE_NAMES[id]);
const TURRET = choiceOf('Turret', TURRET_IDS, (id) => TURRETS[id].name);
const AMMO_IN_TURRET = flagField('Keep its ammunition in the turret');
const OWN_LINKS: Readonly<Record<string, string>> = { none: 'Not linked', all: 'All together', pairs: 'In pairs' };

interface EntryProps extends Editing {
  readonly entry: WeaponEntry;
  readonly index: number;
}

/** An option is a way to link the entry's own weapons, or the place of an earlier entry to join. */
function LinkSelect({
  build: {
    design: { weapons },
  },
  edit,
  entry,
  index,
}: EntryProps): JSX.Element | null {
  const own = [...(entry.count > 1 ? ['all'] : []), ...(entry.count > 2 ? ['pairs'] : [])];
  const earlier = weapons.slice(0, index).map((other) => `With ${other.mount} ${weaponCode(other)}`);
  const field = choiceOf<string>(
    'Link',
    ['none', ...own, ...Object.keys(earlier)],
    (id) => OWN_LINKS[id] ?? earlier[Number(id)] ?? id,
  );
  const choose = (chosen: string): void => {
    const link = LINK_IDS.find((id) => id === chosen);
    edit({ weapons: link ? replaced(weapons, index, { link }) : linkedWith(weapons, index, Number(chosen)) });
  };
  if (field.options.length === 1) return null;
  return <Select field={field} value={entry.link === 'previous' ? String(index - 1) : entry.link} onChange={choose} />;
}

function Entry(props: EntryProps): JSX.Element {
  const {
    build: { design },
    edit,
    entry,
    index,
  } = props;
  const bind = binder(entry, (change) => edit({ weapons: replaced(design.weapons, index, change) }));
  const { name, ammo, specialAmmo } = weaponOf(entry.weapon);
  const aimed = aimedWeaponOf(entry.weapon);
  const mount = narrowed(design, bind('mount', MOUNT), ['front', 'back']);
  const mounts = mount.field.options.filter(
    ({ value }) => aimed || value === entry.mount || DROPPED_MOUNTS.some((side) => side === value),
  );
  const shots = { ...DESIGN_FIELDS.shots, nudge: ammo && ammo.shots >= 10 ? 5 : 1 };
  const each = entry.count > 1 ? ' each' : '';
  const option = choiceOf('Option', ['none', ...(aimed?.options ?? [])], (id) =>
    id === 'none' ? 'None' : WEAPON_OPTIONS[id].name,
  );
  return (
    <Item title={name} onRemove={() => edit({ weapons: withoutWeapon(design.weapons, index) })}>
      <Choice {...mount} options={mounts} />
      <NumberInput {...bind('count', DESIGN_FIELDS.count)} />
      {ammo && <NumberInput {...bind('shots', shots)} label={`Shots${each}`} />}
      {specialAmmo && (
        <NumberInput {...bind('specialShots', shots)} label={`${SPECIAL_AMMO[specialAmmo].name} shots${each}`} />
      )}
      {aimed?.options && <Select {...bind('option', option)} />}
      <LinkSelect {...props} />
    </Item>
  );
}

export function WeaponEditor({ build, edit }: Editing): JSX.Element {
  const { design, bill, maxWeaponCf, figures } = build;
  const [isListOpen, setListOpen] = useState(false);
  const bind = binder(design, edit);
  return (
    <>
      {design.weapons.map((entry, index) => (
        <Entry build={build} edit={edit} entry={entry} index={index} />
      ))}
      {hasTurret(design) && (
        <>
          <Choice {...bind('turret', TURRET)} label={`Turret, holding ${figure(bill.turretCf)} cf`} />
          <Flag {...bind('ammoInTurret', AMMO_IN_TURRET)} />
        </>
      )}
      <button
        type="button"
        class="primary full"
        disabled={design.weapons.length >= MOST.weapons}
        onClick={() => setListOpen(true)}
      >
        Add a weapon
      </button>
      <p class={bill.weaponCf > maxWeaponCf ? 'problem' : 'source'}>
        Weapons fill {figure(bill.weaponCf)} of the {figure(maxWeaponCf)} cf allowed them, for Legality{' '}
        {figures.legality}.
      </p>
      {isListOpen && (
        <WeaponList
          roomCf={Math.max(0, Math.min(bill.freeCf, maxWeaponCf - bill.weaponCf))}
          onClose={() => setListOpen(false)}
          onPick={(weapon) => {
            edit({ weapons: [...design.weapons, newWeapon(weapon)] });
            setListOpen(false);
          }}
        />
      )}
    </>
  );
}
