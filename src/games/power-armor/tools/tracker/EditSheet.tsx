import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '@/saves/snapshot';
import { choiceField, flagField, optionsFrom } from '@/core/fields';
import { dollars } from '@/core/format';
import { PHASES } from '@/games/car-wars/rules/phases';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { Counter } from '@/ui/tracker/Counter';
import { TextBox } from '@/ui/tracker/TextBox';
import { partName, repairCost, type Part } from '../../rules/combat/damage';
import { HANDLING_CLASS, REFLEX_ROLL_NEEDED } from '../../rules/movement/handling';
import { SPEED_STEP_MPH } from '../../rules/movement/speed';
import { MOUNTS } from '../../rules/design/mounts';
import { leave, withSuit } from '../../rules/fight/fight';
import { takePosture } from '../../rules/fight/moves';
import { POSTURES, type Suit } from '../../rules/fight/suit-in-play';
import type { SuitProps } from './opened';

const MOST_MPH = 300;
const POSTURE = choiceField({ label: 'Posture', options: optionsFrom(POSTURES), default: 'standing' });
const FROM_PHASE = choiceField({
  label: 'Start a new posture in',
  options: PHASES.map((phase) => ({ value: String(phase), label: `Phase ${phase}` })),
  default: '1',
});
const REFLEXES = flagField(`Reflex roll of ${REFLEX_ROLL_NEEDED}+`);
const STATES = {
  isSkidding: flagField('Skidded'),
  isJammed: flagField('Jammed'),
  isBlinding: flagField('Searchlight blinding'),
};

/** Everything else on a suit's record, to set or correct by hand. */
export function EditSheet({ suit, host }: SuitProps): JSX.Element {
  const { id, whole, left, guns } = suit;
  const [fromPhase, setFromPhase] = useState<string>(FROM_PHASE.default);
  const set = (change: Partial<Suit>): void => host.edit((fight) => withSuit(fight, id, change));
  const flag = (key: keyof typeof STATES): JSX.Element => (
    <Flag field={STATES[key]} value={suit[key]} onChange={(isOn) => set({ [key]: isOn })} />
  );
  const parts: Part[] = ['operator', 'plant', ...guns.map(({ mount }) => mount)];
  const setReflexes = (isQuick: boolean): void => {
    const handlingClass = isQuick ? HANDLING_CLASS.best : HANDLING_CLASS.usual;
    set({
      handlingClass,
      status: suit.status >= suit.handlingClass ? handlingClass : Math.min(suit.status, handlingClass),
    });
  };
  return (
    <div class="fields">
      <Select field={FROM_PHASE} value={fromPhase} onChange={setFromPhase} />
      <Select
        field={POSTURE}
        value={suit.posture}
        onChange={(posture) => host.change(takePosture(id, posture, Number(fromPhase)))}
      />
      <Flag field={REFLEXES} value={suit.handlingClass === HANDLING_CLASS.best} onChange={setReflexes} />
      {flag('isSkidding')}
      {flag('isJammed')}
      {suit.hasSearchlight && flag('isBlinding')}
      <div class="counters full">
        <Counter
          label="Speed"
          value={suit.mph}
          min={-MOST_MPH}
          max={MOST_MPH}
          step={SPEED_STEP_MPH}
          onChange={(mph) => set({ mph, checkedMph: mph })}
        />
        <Counter
          label="Phases stunned"
          value={suit.stunnedPhases}
          max={99}
          onChange={(stunnedPhases) => set({ stunnedPhases })}
        />
        <Counter
          label="Phases sliding"
          value={suit.slidingPhases}
          max={99}
          onChange={(slidingPhases) => set({ slidingPhases })}
        />
        <Counter label="Operator skill" value={suit.skill} max={10} onChange={(skill) => set({ skill })} />
        {suit.posturePhases > 0 && (
          <Counter
            label="Phases to change posture"
            value={suit.posturePhases}
            min={1}
            max={999}
            onChange={(posturePhases) => set({ posturePhases })}
          />
        )}
        {parts.map((part) => (
          <Counter
            key={part}
            label={`${partName(part)} DP`}
            value={left[part] ?? 0}
            full={whole[part]}
            max={whole[part]}
            onChange={(dp) => set({ left: { ...left, [part]: dp } })}
          />
        ))}
        {guns.map(
          (gun, place) =>
            !gun.powerPerShot && (
              <Counter
                key={`${gun.mount} shots`}
                label={`${MOUNTS[gun.mount].name} shots`}
                value={gun.shots}
                full={gun.magazine}
                max={999}
                onChange={(shots) => set({ guns: guns.with(place, { ...gun, shots }) })}
              />
            ),
        )}
      </div>
      <p class="source">
        <CiteLink cite="ruling:stun-timing">Phases count</CiteLink> from the start of this turn. Top speed {suit.topMph}{' '}
        mph, or {suit.reverseMph} backward (a speed below zero).{' '}
        <CiteLink cite="rule:armor">Repairing the armor</CiteLink> would cost{' '}
        {dollars(repairCost(Math.max(0, (whole.armor ?? 0) - (left.armor ?? 0)), suit.armorPrice).value)}.
      </p>
      <TextBox
        label="Name"
        value={suit.name}
        maxLength={LONGEST_NAME}
        onChange={(name) => set({ name: name.trim() || suit.name })}
      />
      <button type="button" onClick={() => host.finish(leave(id))}>
        Remove from the game
      </button>
    </div>
  );
}
