import type { JSX } from 'preact';
import { fullDiceText } from '@/core/dice';
import { figure, signed } from '@/core/format';
import { roundDown } from '@/core/round';
import { WORST_STATUS } from '@/games/car-wars/rules/control';
import { isWoundedAt } from '@/games/car-wars/rules/wounds';
import { PhaseMoves } from '@/games/car-wars/tools/PhaseMoves';
import { Gear, LiveCard } from '@/ui/tracker/LiveCard';
import { Counter } from '@/ui/tracker/Counter';
import { FRAMES } from '../../rules/design/frames';
import { brakingHazard } from '../../rules/movement/handling';
import { MOUNTS } from '../../rules/design/mounts';
import { PUNCH } from '../../rules/combat/to-hit';
import { breakdowns, phaseLostTo, setbacks, whyCannotAttack, whyCannotMove } from '../../rules/fight/able';
import { attack } from '../../rules/fight/attacks';
import { withSuit } from '../../rules/fight/fight';
import { setSpeed, speedRange, takePosture } from '../../rules/fight/moves';
import { brakedMph, POSTURES, type Gun, type Suit } from '../../rules/fight/suit-in-play';
import { SPEED_STEP_MPH } from '../../rules/movement/speed';
import type { SuitProps } from './opened';

function alerts(suit: Suit): (string | false)[] {
  const hazard = brakingHazard(brakedMph(suit));
  return [
    ...breakdowns(suit),
    ...setbacks(suit),
    suit.posture === 'prone' && POSTURES.prone,
    isWoundedAt(suit.left.operator ?? 0) && 'Operator wounded',
    suit.isSkidding && 'Skidded this turn',
    hazard > 0 && `Braking: D${hazard} to take`,
    suit.isBlinding && 'Searchlight blinding',
  ];
}

function gunDetail({ mount, powerPerShot, shots }: Gun, { left }: Suit): string {
  return `${MOUNTS[mount].name} · ${powerPerShot ? `${powerPerShot} PU a shot` : `${shots} left`} · ${left[mount] ?? 0} DP`;
}

export function SuitCard({ suit, isFalling, host }: SuitProps & { readonly isFalling: boolean }): JSX.Element {
  const { id, name, whole, left } = suit;
  const set = (changes: Partial<Suit>): void => host.edit((fight) => withSuit(fight, id, changes));
  const [leastMph, mostMph] = speedRange(suit);
  const halted = whyCannotMove(suit);
  const weapon = (gun?: Gun): JSX.Element => {
    const mount = gun?.mount;
    const trouble = whyCannotAttack(suit, gun, isFalling);
    return (
      <Gear
        key={mount}
        name={(gun ?? PUNCH).name}
        detail={gun ? gunDetail(gun, suit) : fullDiceText(PUNCH.damage)}
        trouble={trouble ?? (suit.used.includes(mount ?? 'punch') && 'Used this turn')}
        disabled={!!trouble}
        onUse={() =>
          (gun ?? PUNCH).toHit ? host.open({ sheet: 'attack', id, mount }) : host.change(attack(id, mount))
        }
      />
    );
  };
  const canGetUp = suit.posture === 'prone' && !isFalling && !breakdowns(suit).length;
  const actions = {
    'Take hit': () => host.open({ sheet: 'hit', id }),
    Control: !canGetUp && (() => host.open({ sheet: 'control', id })),
    'Get up': canGetUp && (() => host.change(takePosture(id, 'getting-up'))),
  };
  return (
    <LiveCard
      name={name}
      figures={{
        Armor: left.armor ?? 0,
        DP: left.operator ?? 0,
        HS: figure(suit.status),
        PU: figure(roundDown(suit.charge, 1)),
      }}
      marks={{ Attacked: suit.used.length > 0 }}
      alerts={alerts(suit)}
      speed={
        <Counter
          label="Speed"
          owner={name}
          value={suit.mph}
          min={leastMph}
          max={mostMph}
          step={SPEED_STEP_MPH}
          onChange={(mph) => host.change(setSpeed(id, mph))}
        />
      }
      moves={<PhaseMoves mph={suit.mph} lost={(phase) => phaseLostTo(suit, phase)} />}
      actions={actions}
      quick={[...suit.guns.map(weapon), weapon()]}
      more={{ Edit: () => host.open({ sheet: 'edit', id }) }}
    >
      <div class="counters">
        <Counter
          label="Armor"
          owner={name}
          value={left.armor ?? 0}
          full={whole.armor}
          max={999}
          onChange={(armor) => set({ left: { ...left, armor } })}
        />
        <Counter
          label="Handling"
          owner={name}
          value={suit.status}
          min={WORST_STATUS}
          max={suit.handlingClass}
          onChange={(status) => set({ status })}
        />
        <Counter
          label="Power"
          owner={name}
          value={roundDown(suit.charge, 0.01)}
          full={suit.capacity}
          max={suit.capacity}
          step={0.01}
          nudge={1}
          onChange={(charge) => set({ charge })}
        />
      </div>
      <p>
        {halted && !suit.mph && <b>Cannot move · </b>}
        Accel. {suit.accelerationMph} · top {suit.topMph} mph
        <br />
        Operator {left.operator} DP · plant {left.plant} DP · {signed(FRAMES[suit.frame].toBeHit)} to be hit
      </p>
    </LiveCard>
  );
}
