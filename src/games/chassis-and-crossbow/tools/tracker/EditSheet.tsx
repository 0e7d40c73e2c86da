import type { JSX } from 'preact';
import { LONGEST_NAME } from '@/saves/snapshot';
import { changedAt } from '@/core/lists';
import { WORST_STATUS } from '@/games/car-wars/rules/control';
import { Group } from '@/ui/controls/Group';
import { Sheet } from '@/ui/Sheet';
import { Counter } from '@/ui/tracker/Counter';
import { TextBox } from '@/ui/tracker/TextBox';
import { readied, withVehicle, type Person, type Vehicle } from '../../rules/fight';
import { usualShots, WEAPONS, type HandWeaponId } from '../../rules/weapons';
import { HandWeaponPicker } from '../HandWeaponPicker';
import { FACE_LABELS } from '../options';
import { ArmEditor } from './ArmEditor';
import { MOST } from './fight-format';
import type { CardProps } from './task';

export function EditSheet({ vehicle, change, open }: CardProps): JSX.Element {
  const { id, name, plates, crew, arms } = vehicle;
  const set = (changes: Partial<Vehicle>): void =>
    change((fight) => withVehicle(fight, id, (now) => ({ ...now, ...changes })));
  const counter = (
    label: string,
    key: 'weightLb' | 'handlingClass' | 'driverSkill' | 'accelerationMph' | 'topMph',
    max: number,
    min = 0,
  ): JSX.Element => (
    <Counter label={label} min={min} max={max} value={vehicle[key]} onChange={(value) => set({ [key]: value })} />
  );
  const give = ({ name: place, role }: Person, weapon: HandWeaponId): void =>
    set({ arms: [...arms, readied({ weapon, shots: usualShots(WEAPONS[weapon]), mount: 'none', role, place })] });
  const remove = (): void => {
    change(({ vehicles }) => ({ vehicles: vehicles.filter((each) => each.id !== id) }), `${name} leaves.`);
    open();
  };
  return (
    <Sheet title={`${name}: edit`} onClose={() => open()}>
      <div class="fields">
        <div class="counters full">
          {plates.map(({ face, points }, i) => (
            <Counter
              label={`${FACE_LABELS[face]} armor`}
              max={MOST.count}
              value={points}
              onChange={(value) => set({ plates: changedAt(plates, i, { points: value }) })}
            />
          ))}
          {crew.map((person, i) => (
            <Counter
              label={`${person.name} DP`}
              max={MOST.count}
              full={person.full}
              value={person.damagePoints}
              onChange={(damagePoints) => set({ crew: changedAt(crew, i, { damagePoints }) })}
            />
          ))}
        </div>
        {arms.map((arm, i) => (
          <ArmEditor
            arm={arm}
            set={(changes) => set({ arms: changedAt(arms, i, changes) })}
            remove={() => set({ arms: arms.toSpliced(i, 1) })}
          />
        ))}
        {crew.map((person) => (
          <HandWeaponPicker
            label={`Arm the ${person.name.toLowerCase()}`}

            onPick={(weapon) => give(person, weapon)}
          />
        ))}
        <Group label="Vehicle">
          <TextBox
            label="Name"
            value={name}
            maxLength={LONGEST_NAME}
            onChange={(typed) => set({ name: typed.trim() || name })}
          />
          <TextBox
            label="Notes: engine, tires, fire"
            value={vehicle.notes}
            maxLength={MOST.notes}
            onChange={(notes) => set({ notes })}
          />
        </Group>
        <div class="counters full">
          {counter('Driver’s skill', 'driverSkill', MOST.handling)}
          {counter('HC', 'handlingClass', MOST.handling, WORST_STATUS)}
          {counter('Acceleration', 'accelerationMph', MOST.mph)}
          {counter('Top speed', 'topMph', MOST.mph)}
          {counter('Weight, lb', 'weightLb', MOST.weightLb, 1)}
        </div>
        <button type="button" class="full" onClick={remove}>
          Remove from the game
        </button>
      </div>
    </Sheet>
  );
}
