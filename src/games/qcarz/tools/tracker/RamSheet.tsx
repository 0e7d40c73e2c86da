import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Opponent } from '@/ui/tracker/Opponent';
import { ram } from '../../rules/fight/ramming';
import { approachOf } from '../../rules/road/colliding';
import { nearestFirst } from '../../rules/road/targets';
import Collision from '../collision/Collision';
import { collisionPreset } from '../collision/collision-inputs';
import type { CarSheetProps } from './opened';

export function RamSheet({ state, car, host, targetId }: CarSheetProps & { readonly targetId?: number }): JSX.Element {
  const targets = nearestFirst(state, car);
  const [chosenId, choose] = useState(targetId ?? targets[0]?.id);
  const target = targets.find(({ id }) => id === chosenId);
  const approach = target && approachOf(state.road, car, target);
  const { a = car, b = target } = approach ?? {};
  const angle = approach && { type: approach.impact, flank: approach.flank, opposed: approach.isOpposed };
  return (
    <>
      <div class="sheet-lead">
        <Opponent label="Collides with" others={targets} chosen={target} onChange={(to) => choose(to?.id)} />
      </div>
      {target?.secret && (
        <p class="notice">
          {target.name} is a secret card. Ask its owner for its weight and fittings, and enter them below.
        </p>
      )}
      <Collision
        preset={{ ...collisionPreset(a, b), ...angle }}
        onResult={(result) => host.finish(ram({ a: a.id, b: b?.id }, result))}
      />
    </>
  );
}
