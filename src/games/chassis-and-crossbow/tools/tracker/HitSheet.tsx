import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { choiceField, optionsFrom } from '@/core/fields';
import { Choice } from '@/ui/controls/Choice';
import type { Side } from '../../rules/design';
import { takeHit } from '../../rules/fight/hits';
import { hasSidecar } from '../../rules/fight/vehicle';
import Armor from '../armor/Armor';
import { SHORT_SIDE_NAMES } from '../options';
import type { CardProps } from './opened';
import { armorPreset } from './presets';

const SIDE = choiceField({ label: 'Side that is hit', options: optionsFrom(SHORT_SIDE_NAMES), default: 'left' });

export function HitSheet({ vehicle, host, tapped }: CardProps & { readonly tapped: Side }): JSX.Element {
  const [side, setSide] = useState(tapped);
  const options = SIDE.options.filter(({ value }) => value !== 'sidecar' || hasSidecar(vehicle));
  return (
    <>
      <div class={hasSidecar(vehicle) ? 'sheet-lead' : 'one-row sheet-lead'}>
        <Choice field={SIDE} options={options} value={side} onChange={setSide} />
      </div>
      <Armor preset={armorPreset(vehicle, side)} onResult={(hit) => host.finish(takeHit(vehicle.id, side, hit))} />
    </>
  );
}
