import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toast } from '@/browser/toast';
import { choiceField, optionsFrom } from '@/core/fields';
import { Choice } from '@/ui/controls/Choice';
import { Sheet } from '@/ui/Sheet';
import { ResultButton } from '@/ui/tracker/ResultButton';
import { BLOWS, type BlowId } from '../../rules/armor';
import type { Face } from '../../rules/design';
import { plateOf, takeHit, withVehicle } from '../../rules/fight';
import Armor from '../Armor';
import { SHORT_FACE_LABELS } from '../options';
import type { CardProps } from './task';

const FACE = choiceField({
  label: 'Side that is hit',
  options: optionsFrom(SHORT_FACE_LABELS),
  default: 'left',
});

export function HitSheet({
  vehicle,
  change,
  open,
  ...known
}: CardProps & { readonly weapon?: BlowId; readonly face?: Face }): JSX.Element {
  const [face, setFace] = useState(known.face ?? FACE.default);
  const { points, hasSkin } = plateOf(vehicle, face);
  const apply = (weapon: BlowId, lost: number, harm: number): void => {
    const log = `${vehicle.name}, ${face}: ${BLOWS[weapon].name} strips ${lost} armor and does ${harm} inside.`;
    change((fight) => withVehicle(fight, vehicle.id, (now) => takeHit(now, face, lost, harm)), log);
    open();
    toast(log);
  };
  return (
    <Sheet title={`${vehicle.name} is hit`} onClose={() => open()}>
      <div class="one-row sheet-lead">
        <Choice field={FACE} value={face} onChange={setFace} />
      </div>
      <Armor
        preset={{ armor: points, skin: hasSkin, ...(known.weapon && { weapon: known.weapon }) }}
        actions={({ weapon }, settled) => (
          <ResultButton disabled={!settled} onClick={() => settled && apply(weapon, settled.lost, settled.harm)}>
            Apply
          </ResultButton>
        )}
      />
    </Sheet>
  );
}
