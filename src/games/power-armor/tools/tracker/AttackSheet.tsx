import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSpared } from '@/ui/tracker/Cards';
import { Opponent } from '@/ui/tracker/Opponent';
import type { MountId } from '../../rules/design/mounts';
import { attack, incomingFrom } from '../../rules/fight/attacks';
import { gunAt, type Suit } from '../../rules/fight/suit-in-play';
import { TO_HIT, toHitPreset } from '../to-hit/to-hit-fields';
import ToHit from '../to-hit/ToHit';
import type { SuitProps } from './opened';

/** The last range is the best guess at the next. */
let lastInches = TO_HIT.fields.inches.default;

interface Props extends SuitProps {
  readonly mount?: MountId;
  readonly others: readonly Suit[];
}

/** A shot or a punch. A hit on another suit goes on to its damage. */
export function AttackSheet({ suit, mount, others, host }: Props): JSX.Element {
  const isSpared = useSpared(suit.name);
  const [targetId, setTargetId] = useState((others.find((other) => !isSpared(other)) ?? others[0])?.id);
  const target = others.find(({ id }) => id === targetId);
  const gun = gunAt(suit, mount);
  return (
    <>
      {others.length > 0 && (
        <div class="fields">
          <Opponent label="At" others={others} chosen={target} onChange={(other) => setTargetId(other?.id)} />
        </div>
      )}
      {/* The arcs and the dice belong to one target, even where the next has the same figures. */}
      <ToHit
        key={targetId ?? 0}
        preset={{ ...toHitPreset(suit, gun, target), inches: lastInches }}
        onResult={(shot) => {
          lastInches = shot.inches;
          host.finish(
            attack(suit.id, mount, shot, targetId),
            shot.isHit && target
              ? { sheet: 'hit', id: target.id, incoming: incomingFrom(shot, gun, target) }
              : undefined,
          );
        }}
      />
    </>
  );
}
