import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toast } from '@/browser/toast';
import { choiceField, optionsFrom } from '@/core/fields';
import { COLLISION_TYPES } from '@/games/car-wars/rules/collisions';
import { Choice } from '@/ui/controls/Choice';
import { Sheet } from '@/ui/Sheet';
import { Opponent } from '@/ui/tracker/Opponent';
import { ResultButton } from '@/ui/tracker/ResultButton';
import { struckFaces, type CrashResult } from '../../rules/collision';
import { takeCrash, withVehicle, type Vehicle } from '../../rules/fight';
import Collision, { type CollisionValues } from '../Collision';
import type { SheetProps } from './task';

const SIDE = choiceField({
  label: 'B’s side, if struck',
  options: optionsFrom({ left: 'Left', right: 'Right' }),
  default: 'left',
});

export function RamSheet({ vehicle, others, change, open }: SheetProps): JSX.Element {
  const [target, setTarget] = useState<Vehicle | undefined>(others[0]);
  const [side, setSide] = useState(SIDE.default);

  const apply = ({ type, opposed }: CollisionValues, { damage, after, speed }: CrashResult, shown: number): void => {
    const faces = struckFaces(type, opposed, side);
    const parties = [{ who: 'a', party: vehicle } as const, ...(target ? [{ who: 'b', party: target } as const] : [])];
    const lines = parties.map(({ who, party }) => {
      const hazard = after ? `, with a D${after[who].hazard} hazard and a speed of ${after[who].mph} mph` : '';
      return `${party.name} takes ${damage(shown)[who].value} on the ${faces[who]}${hazard}.`;
    });
    change(
      (fight) =>
        parties.reduce(
          (before, { who, party }) =>
            withVehicle(before, party.id, (now) => takeCrash(now, faces[who], damage(shown)[who].value, after?.[who])),
          fight,
        ),
      [`${COLLISION_TYPES[type]} at ${speed.value} mph.`, ...lines],
    );
    open();
    toast(lines.join(' '));
  };

  return (
    <Sheet title={`${vehicle.name} (A) rams`} onClose={() => open()}>
      <div class="positions sheet-lead">
        <Opponent label="Into (B)" others={others} chosen={target} onChange={setTarget} />
        <Choice field={SIDE} value={side} onChange={setSide} />
      </div>
      <Collision
        preset={{
          'a-mph': vehicle.mph,
          'a-lb': vehicle.weightLb,
          ...(target ? { b: 'vehicle', 'b-mph': target.mph, 'b-lb': target.weightLb } : { b: 'object', 'b-mph': 0 }),
        }}
        actions={(values, result, shown) => (
          <ResultButton
            disabled={shown === undefined}
            onClick={() => shown !== undefined && apply(values, result, shown)}
          >
            Apply
          </ResultButton>
        )}
      />
    </Sheet>
  );
}
