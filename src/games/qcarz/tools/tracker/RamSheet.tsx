import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { ToolContext } from '@/ui/tool-context';
import { IMPACTS, type Party } from '../../rules/driving/collisions';
import { inMovingOrder, type Car } from '../../rules/fight/fight';
import { ram, type Ram } from '../../rules/fight/ramming';
import Collision from '../collision/Collision';
import { filledBy, type CollisionValues } from '../collision/collision-inputs';
import type { CarSheetProps } from './keeper';
import { TargetPicker, targetsFor } from './TargetPicker';

interface ApplyProps {
  /** Whose flank is to be named, in a T-bone or sideswipe. */
  readonly whose: string | undefined;
  readonly onApply?: (flank: Ram['flank']) => void;
}

function Apply({ whose, onApply }: ApplyProps): JSX.Element {
  const { hasAnswer } = useContext(ToolContext);
  const flanks: readonly Ram['flank'][] = whose ? ['left', 'right'] : ['left'];
  return (
    <div class="result-buttons">
      {flanks.map((flank) => (
        <button type="button" class="primary" disabled={!hasAnswer || !onApply} onClick={() => onApply?.(flank)}>
          {whose ? `Apply to ${whose} ${flank}` : 'Apply'}
        </button>
      ))}
    </div>
  );
}

const presetOf = (party: Party, car: Car): Partial<CollisionValues> => ({
  ...filledBy(party, car),
  [`${party}-mph`]: Math.abs(car.mph),
  [`${party}-reverse`]: car.mph < 0,
});

/** The flank is named only as the result is applied, so the calculator cannot tell whether these spikes touch. */
function spikeWarning({ name, spikes }: Car): JSX.Element | false {
  const flanks = spikes.filter((side) => side === 'left' || side === 'right');
  return (
    flanks.length === 1 && (
      <p class="notice">
        {name} has side spikes on its {flanks[0]} only. Clear them below if the other flank makes contact.
      </p>
    )
  );
}

export default function RamSheet({ fight, car, keeper }: CarSheetProps): JSX.Element {
  const targets = targetsFor(car, inMovingOrder(fight.cars));
  const [pickedId, setPickedId] = useState(targets[0]?.id);
  const target = targets.find(({ id }) => id === pickedId);
  const b = target ? presetOf('b', target) : ({ 'b-is': 'object' } as const);
  return (
    <div class="shoot">
      <div class="buttons">
        <p>
          <b>A</b> is {car.name}; <b>B</b> is
        </p>
        <TargetPicker among={targets} value={pickedId} onChange={setPickedId} />
      </div>
      {spikeWarning(car)}
      {target && spikeWarning(target)}
      <Collision
        key={pickedId}
        preset={{ ...presetOf('a', car), ...b }}
        actions={({ type: impact, 'b-is': kind, 'a-reverse': isAReversing, 'b-reverse': isBReversing }, result) => {
          const targetId = kind === 'vehicle' ? pickedId : undefined;
          const apply =
            result &&
            ((flank: Ram['flank']): void => {
              const takes = { a: result.takes.a.value, b: result.takes.b.value };
              const isReversing = { a: isAReversing, b: isBReversing };
              keeper.actWith(car.id, (latest, rammer) =>
                ram(latest, rammer, {
                  impact,
                  targetId,
                  flank,
                  takes,
                  mph: result.mph,
                  isReversing,
                  pushedBack: result.pushedBack,
                }),
              );
            });
          const isAsked = targetId ? IMPACTS[impact].b === 'left' : impact === 'sideswipe';
          return <Apply whose={isAsked ? (targetId ? 'B’s' : 'A’s') : undefined} onApply={apply} />;
        }}
      />
    </div>
  );
}
