import type { JSX } from 'preact';
import { flagField } from '@/core/fields';
import { dollars, figure } from '@/core/format';
import { Choice } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { ARMOR_IDS, ARMOR_OPTIONS, ARMOR_TYPES, ARMORED_SIDES, armorPoint } from '../../rules/design/parts/armor';
import { DESIGN_FIELDS } from '../../rules/design/design-fields';
import { SIDE_NAMES, type Side } from '../../rules/vehicle/sides';
import { binder, choiceOf } from './binding';
import type { Editing } from './editing';

const TYPE = choiceOf('Type', ARMOR_IDS, (id) => ARMOR_TYPES[id].name);
const FIREPROOF = flagField('Fireproof');
const REFLECTIVE = flagField('Laser reflective');
/** Opposite sides share a row. */
const IN_PAIRS: readonly Side[] = ['front', 'back', 'left', 'right', 'top', 'under'];

export function ArmorEditor({ build: { design }, edit }: Editing): JSX.Element {
  const { armor, cf, armorType, armorOption, vehicle } = design;
  const bind = binder(design, edit);
  const bindSide = binder(armor, (change) => edit({ armor: { ...armor, ...change } }));
  const point = armorPoint(cf, armorType, armorOption);
  const { fireproof, laserReflective } = ARMOR_OPTIONS[armorOption];
  const setOption = (isFireproof: boolean, isReflective: boolean): void =>
    edit({ armorOption: isReflective ? (isFireproof ? 'lrfp' : 'lr') : isFireproof ? 'fp' : 'none' });
  return (
    <>
      <Choice {...bind('armorType', TYPE)} />
      <Flag field={FIREPROOF} value={fireproof} onChange={(isOn) => setOption(isOn, laserReflective)} />
      <Flag field={REFLECTIVE} value={laserReflective} onChange={(isOn) => setOption(fireproof, isOn)} />
      <p class="source">
        A point costs {dollars(point.dollars)} and weighs {figure(point.lb)} lb.
      </p>
      <div class="pairs full">
        {IN_PAIRS.filter((side) => armor[side] || ARMORED_SIDES[vehicle].includes(side)).map((side) => (
          <NumberInput key={side} {...bindSide(side, DESIGN_FIELDS.armor)} label={`${SIDE_NAMES[side]} armor`} />
        ))}
      </div>
    </>
  );
}
