import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Opponent } from '@/ui/tracker/Opponent';
import { ram } from '../../rules/fight/ramming';
import Collision from '../collision/Collision';
import { collisionPreset } from '../collision/collision-inputs';
import { targetsFor, type CarSheetProps } from './opened';

export function RamSheet({ state, car, host }: CarSheetProps): JSX.Element {
  const targets = targetsFor(car, state);
  const [targetId, setTargetId] = useState(targets[0]?.id);
  const target = targets.find(({ id }) => id === targetId);
  return (
    <>
      <div class="sheet-lead">
        <Opponent
          label={`A is ${car.name}; B is`}
          others={targets}
          chosen={target}
          onChange={(to) => setTargetId(to?.id)}
        />
      </div>
      <Collision
        preset={collisionPreset(car, target)}
        onResult={(result) => host.finish(ram({ a: car.id, b: target?.id }, result))}
      />
    </>
  );
}
