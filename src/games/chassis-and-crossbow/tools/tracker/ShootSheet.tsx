import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { flagField } from '@/core/fields';
import { Flag } from '@/ui/controls/Flag';
import { Sheet } from '@/ui/Sheet';
import { Opponent } from '@/ui/tracker/Opponent';
import { HitOrMiss } from '@/ui/tracker/ResultButton';
import { blowOf } from '../../rules/armor';
import { damageText } from '../../rules/damage';
import { fire, withVehicle, type Vehicle } from '../../rules/fight';
import type { ShotResult } from '../../rules/shot';
import { AV_CROSSBOW_RELOAD_TURNS_FOR_TWO, WEAPONS } from '../../rules/weapons';
import { TO_HIT, type ToHitValues } from '../to-hit-fields';
import ToHit from '../ToHit';
import { troubleWith } from './Arms';
import type { SheetProps } from './task';

const TWO_LOADERS = flagField('Two people reload');

/** The last range is the best guess at the next. */
let lastInches = TO_HIT.fields.inches.default;

export function ShootSheet({
  vehicle,
  others,
  change,
  open,
  index,
}: SheetProps & { readonly index: number }): JSX.Element | null {
  const [target, setTarget] = useState<Vehicle | undefined>(others[0]);
  const [hasTwoLoaders, setTwoLoaders] = useState(vehicle.crew.filter(({ role }) => role !== 'driver').length > 1);
  const arm = vehicle.arms[index];
  if (!arm || arm.weapon === 'spikedropper') return null;
  const { weapon, mount, role, facing } = arm;
  const { name, reloadTurns = 0 } = WEAPONS[weapon];
  const trouble = troubleWith(arm);
  const isAvCrossbow = weapon === 'av-crossbow';

  const settle = (values: ToHitValues, { damage }: ShotResult, isHit: boolean): void => {
    lastInches = values.inches;
    const strikesArmor = isHit && target?.size === values.target && !values.occupant;
    const whom = `${values.occupant ? 'someone in ' : ''}${target?.name ?? 'its target'}`;
    const outcome = isHit ? `hits ${whom}${strikesArmor ? '' : ` for ${damageText(damage)}`}` : `misses ${whom}`;
    const reload = isAvCrossbow && hasTwoLoaders ? AV_CROSSBOW_RELOAD_TURNS_FOR_TWO : reloadTurns;
    change(
      (fight) => withVehicle(fight, vehicle.id, (now) => fire(now, index, reload)),
      `${vehicle.name}: ${name} ${outcome}.`,
    );
    open(
      strikesArmor
        ? {
            kind: 'hit',
            id: target.id,
            weapon: blowOf(values.weapon, damage),
            face: values.side === 'side' ? undefined : values.side,
          }
        : undefined,
    );
  };

  return (
    <Sheet title={`${vehicle.name}: ${name}`} onClose={() => open()}>
      <div class="fields sheet-lead">
        <Opponent label="At" others={others} chosen={target} onChange={setTarget} />
        {isAvCrossbow && <Flag field={TWO_LOADERS} value={hasTwoLoaders} onChange={setTwoLoaders} />}
      </div>
      {trouble && <p class="notice sheet-lead">{trouble}. If the card is wrong, put it right under Edit.</p>}
      <ToHit
        preset={{
          weapon,
          mount,
          role,
          inches: lastInches,
          arc: facing === 'left' || facing === 'right' ? 'side' : (facing ?? 'front'),
          'own-mph': vehicle.mph,
          ...(target && { target: target.size, 'target-mph': target.mph }),
        }}
        actions={(values, result) => (
          <HitOrMiss canHit={result.chance.ways > 0} onResult={(isHit) => settle(values, result, isHit)} />
        )}
      />
    </Sheet>
  );
}
