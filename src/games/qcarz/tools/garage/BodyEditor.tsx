import type { JSX } from 'preact';
import { flagField } from '@/core/fields';
import { capitalized, figure, signed } from '@/core/format';
import { Choice } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { FRAMES, MATERIAL_IDS, MATERIALS, VEHICLE_IDS } from '../../rules/design/parts/body';
import { PROFILE_IDS, PROFILES, STYLE_IDS, STYLES } from '../../rules/design/parts/body-style';
import { DESIGN_FIELDS } from '../../rules/design/design-fields';
import { asVehicle } from '../../rules/design/edit-design';
import { binder, choiceOf, narrowed } from './binding';
import type { Editing } from './editing';

const VEHICLE = choiceOf('Vehicle', VEHICLE_IDS, capitalized);
const MATERIAL = choiceOf('Material', MATERIAL_IDS, (id) => MATERIALS[id].name);
const PROFILE = choiceOf('Profile', PROFILE_IDS, (id) => PROFILES[id].name);
const STYLE = choiceOf('Style', STYLE_IDS, (id) => STYLES[id].name);
const XLT = flagField('Extra light (XLT)');

export function BodyEditor({ build: { design, maxLb, maxWeaponCf, figures }, edit }: Editing): JSX.Element {
  const bind = binder(design, edit);
  const { minCf, maxCf } = FRAMES[design.vehicle];
  const { toHit } = PROFILES[design.profile];
  return (
    <>
      <Choice field={VEHICLE} value={design.vehicle} onChange={(vehicle) => edit(asVehicle(design, vehicle))} />
      <NumberInput {...bind('cf', { ...DESIGN_FIELDS.cf, nudge: design.vehicle === 'car' ? 5 : 1 })} />
      <Flag {...bind('xlt', XLT)} />
      <p class="source">
        From {minCf} to {maxCf} cf. This body carries {figure(maxLb)} lb in all.
        {design.xlt && ' XLT takes half as much damage again in a collision.'}
      </p>
      <Choice {...bind('material', MATERIAL)} />
      {(design.vehicle === 'car' || design.profile !== 'standard') && (
        <Choice {...narrowed(design, bind('profile', PROFILE), ['standard'])} />
      )}
      <Choice {...narrowed(design, bind('style', STYLE), ['none', 'sport'])} />
      <p class="source">
        SR {figures.sr}, with room for {figure(maxWeaponCf)} cf of weapons.
        {toHit !== 0 && ` Shots at it take ${signed(toHit)} for its profile.`}
      </p>
    </>
  );
}

export function CrewEditor({ build: { design }, edit }: Editing): JSX.Element {
  const bind = binder(design, edit);
  return (
    <>
      {(design.vehicle === 'car' || design.gunners > 0) && <NumberInput {...bind('gunners', DESIGN_FIELDS.gunners)} />}
      <NumberInput {...bind('passengers', DESIGN_FIELDS.passengers)} />
      <p class="source">The driver and each gunner can fire once a round. Passengers cannot work mounted weapons.</p>
    </>
  );
}
