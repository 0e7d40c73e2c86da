import type { JSX } from 'preact';
import { choiceField, flagField, optionsFrom } from '@/core/fields';
import { Choice } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { Picker } from '@/ui/controls/Picker';
import { Counter } from '@/ui/tracker/Counter';
import { TextBox } from '@/ui/tracker/TextBox';
import { leave } from '../../rules/fight/arrivals';
import { corrected } from '../../rules/fight/deed';
import type { Car } from '../../rules/fight/fight';
import { passengersIn, seatPassengers, seatsOf } from '../../rules/fight/passengers';
import { handOut, loadName } from '../../rules/fight/shooting';
import { HAND_WEAPONS } from '../../rules/combat/hand-weapons';
import { TANK_GUN } from '../../rules/combat/tank-gun';
import { SR_RANGE } from '../../rules/design/sr-range';
import { AIMING_ROUNDS } from '../../rules/combat/to-hit-modifiers';
import { allParts, has, isUnarmored } from '../../rules/vehicle/vehicle';
import { FASTEST_MPH, LONGEST_CAR_NAME } from './limits';
import type { CarSheetProps } from './opened';

type KeysFor<Value> = { [Key in keyof Car]-?: Car[Key] extends Value ? Key : never }[keyof Car];
type Limits = { readonly min?: number; readonly max?: number; readonly step?: number; readonly nudge?: number };

const MOTION = choiceField({
  label: 'Motion',
  options: optionsFrom({ driving: 'Driving', spinning: 'Spinning', rolling: 'Rolling' }),
  default: 'driving',
});

/** Every figure of one car, to be corrected by hand. Nothing follows from a change made here. */
export function EditSheet({ car, host }: CarSheetProps): JSX.Element {
  const edit = (change: (copy: Car) => unknown): void => host.edit(corrected(car.id, change));
  const counter = (
    label: string,
    value: number,
    set: (copy: Car, value: number) => unknown,
    limits: Limits & { full?: number } = {},
  ): JSX.Element => (
    <Counter key={label} label={label} value={value} {...limits} onChange={(next) => edit((copy) => set(copy, next))} />
  );
  const figure = (label: string, key: KeysFor<number>, limits?: Limits): JSX.Element =>
    counter(label, car[key], (copy, value) => (copy[key] = value), limits);
  const flag = (label: string, key: KeysFor<boolean>): JSX.Element => (
    <Flag field={flagField(label)} value={car[key]} onChange={(value) => edit((copy) => (copy[key] = value))} />
  );
  const sides: readonly object[] = Object.values(car.armor);
  const { thisCheck, nextCheck } = car;
  return (
    <div class="fields edit">
      <TextBox
        label="Name"
        value={car.name}
        maxLength={LONGEST_CAR_NAME}
        onChange={(name) => edit((copy) => (copy.name = name.trim() || copy.name))}
      />
      {seatsOf(car) > 0 && counter('Passengers', passengersIn(car), seatPassengers, { max: seatsOf(car) })}
      <h3 class="full">Hits</h3>
      <div class="counters full">
        {allParts(car).map(
          (part, i) =>
            !(isUnarmored(car) && sides.includes(part)) &&
            counter(part.name, part.hits, (copy, hits) => Object.assign(allParts(copy)[i] ?? {}, { hits }), {
              full: part.full,
            }),
        )}
      </div>
      <p class="source">Body armor is 3 more hits on its wearer. A convertible with its top down has no top armor.</p>
      <h3 class="full">Ammunition</h3>
      <div class="counters full">
        {car.weapons.flatMap(({ name, magazines }, w) =>
          magazines.map(({ load, shots }, m) =>
            counter(`${name} ${load === 'regular' ? '' : `${loadName(load)} `}shots`, shots, (copy, value) =>
              Object.assign(copy.weapons[w]?.magazines[m] ?? {}, { shots: value }),
            ),
          ),
        )}
        {figure('Extinguisher uses', 'extinguisherUses')}
        {figure('Nitrous shots', 'nitrousShots')}
      </div>
      <Picker label="Add a hand weapon" among={HAND_WEAPONS} onPick={({ id }) => edit((copy) => handOut(copy, id))} />
      <h3 class="full">This round</h3>
      {flag('On fire', 'isBurning')}
      {flag('Painted', 'isPainted')}
      {flag('Destroyed', 'isDestroyed')}
      {has(car, 'overdrive') && flag('In overdrive', 'isInOverdrive')}
      <Choice field={MOTION} value={car.motion} onChange={(motion) => edit((copy) => (copy.motion = motion))} />
      <div class="counters full">
        {figure('Speed before braking', 'startMph', { min: -FASTEST_MPH, max: FASTEST_MPH })}
        {figure('Skid penalty', 'skid', { min: -3, max: 0 })}
        {figure('Last fire number', 'fireNumber', { max: 10 })}
        {figure('Flame hits', 'flames', { max: 99 })}
        {figure('Damage this round', 'roundDamage')}
        {counter(
          'Damage Turns, this check',
          thisCheck.damageTurns,
          (copy, value) => (copy.thisCheck.damageTurns = value),
        )}
        {counter(
          'Damage Turns, the next',
          nextCheck.damageTurns,
          (copy, value) => (copy.nextCheck.damageTurns = value),
        )}
        {counter('Rounds aimed', car.aimRounds ?? 0, (copy, value) => (copy.aimRounds = value || null), {
          max: AIMING_ROUNDS,
        })}
        {figure('Nitrous timer', 'nitrousRounds', { max: 3 })}
        {car.weapons.some(({ id }) => id === TANK_GUN.id) && figure('Reload timer', 'reloadRounds', { max: 2 })}
      </div>
      {thisCheck.hazards.length + nextCheck.hazards.length > 0 && (
        <button
          type="button"
          onClick={() => edit((copy) => (copy.thisCheck.hazards.length = copy.nextCheck.hazards.length = 0))}
        >
          Clear its hazards
        </button>
      )}
      <h3 class="full">Design</h3>
      <div class="counters full">
        {figure('Slide Rating', 'sr', { min: SR_RANGE.best, max: SR_RANGE.worst, step: 0.25 })}
        {figure('Top speed', 'topMph', { max: FASTEST_MPH })}
        {figure('Acceleration', 'ac', { max: 40 })}
        {figure('Max acceleration', 'maxAc', { max: 40 })}
        {figure('Weight, lb', 'lb', { min: 1, max: 1_000_000, step: 0.5, nudge: 100 })}
        {figure('Size, cf', 'cf', { max: 5000, nudge: 5 })}
      </div>
      <button type="button" class="full" onClick={() => host.finish(leave(car.id))}>
        Remove from the game
      </button>
    </div>
  );
}
