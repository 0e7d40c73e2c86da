import type { JSX } from 'preact';
import { LONGEST_NAME } from '@/saves/snapshot';
import { choiceField, flagField, optionsFrom } from '@/core/fields';
import { dollars } from '@/core/format';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { Counter } from '@/ui/tracker/Counter';
import { TextBox } from '@/ui/tracker/TextBox';
import { partName, repairCost, type Part } from '../../rules/damage';
import { HANDLING_CLASS, REFLEX_ROLL_NEEDED } from '../../rules/handling';
import { MOUNTS } from '../../rules/mounts';
import { takePosture } from '../../rules/play';
import { POSTURES, type Suit } from '../../rules/suit-in-play';
import { setting, type CardProps } from './task';

const POSTURE = choiceField({ label: 'Posture', options: optionsFrom(POSTURES), default: 'standing' });
const REFLEXES = flagField(`Reflex roll of ${REFLEX_ROLL_NEEDED}+`);
const STATES = {
  isSkidding: flagField('Skidded'),
  isJammed: flagField('Jammed'),
  isBlinding: flagField('Searchlight blinding'),
};

/** Everything else on a suit's record, to set or correct by hand. */
export function EditSheet({ suit, act, onRemove }: CardProps & { onRemove: () => void }): JSX.Element {
  const { whole, left, guns } = suit;
  const set = (change: Partial<Suit>): void => act(setting(change));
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
      <Select
        field={POSTURE}
        value={suit.posture}
        onChange={(posture) =>
          act((latest) => ({ suit: takePosture(latest, posture), news: [`is ${POSTURES[posture].toLowerCase()}.`] }))
        }
      />
      <Flag field={REFLEXES} value={suit.handlingClass === HANDLING_CLASS.best} onChange={setReflexes} />
      {flag('isSkidding')}
      {flag('isJammed')}
      {suit.hasSearchlight && flag('isBlinding')}
      <div class="counters full">
        <Counter
          label="Phases stunned"
          value={suit.stunnedPhases}
          max={99}
          onChange={(stunnedPhases) => set({ stunnedPhases })}
        />
        <Counter label="Operator skill" value={suit.skill} max={10} onChange={(skill) => set({ skill })} />
        {suit.postureTurns > 0 && (
          <Counter
            label="Turns to go"
            value={suit.postureTurns}
            min={1}
            max={9}
            onChange={(postureTurns) => set({ postureTurns })}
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
        Top speed {suit.topMph} mph, or {suit.reverseMph} backward (a speed below zero).{' '}
        <CiteLink cite="rule:armor">Repairing the armor</CiteLink> would cost{' '}
        {dollars(repairCost(Math.max(0, (whole.armor ?? 0) - (left.armor ?? 0)), suit.armorPrice).value)}.
      </p>
      <TextBox
        label="Name"
        value={suit.name}
        maxLength={LONGEST_NAME}
        onChange={(name) => set({ name: name.trim() || suit.name })}
      />
      <button type="button" onClick={onRemove}>
        Remove from the game
      </button>
    </div>
  );
}
