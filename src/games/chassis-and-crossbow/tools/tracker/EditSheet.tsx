import type { JSX } from 'preact';
import { LONGEST_NAME } from '@/saves/snapshot';
import { flagField } from '@/core/fields';
import { changedAt } from '@/core/lists';
import { WORST_STATUS } from '@/games/car-wars/rules/control';
import { BODY_ARMOR } from '@/games/car-wars/rules/people';
import { Flag } from '@/ui/controls/Flag';
import { Group } from '@/ui/controls/Group';
import { Counter } from '@/ui/tracker/Counter';
import { TextBox } from '@/ui/tracker/TextBox';
import { sidecarPlate } from '../../rules/bill';
import { SIDE_NAMES } from '../../rules/design';
import {
  hasSidecar,
  leave,
  PARTS,
  partsOf,
  readied,
  withVehicle,
  type Person,
  type Vehicle,
} from '../../rules/fight/vehicle';
import { usualShots, WEAPONS, type HandWeaponId } from '../../rules/weapons';
import { HandWeaponPicker } from '../HandWeaponPicker';
import { ArmEditor } from './ArmEditor';
import { MOST, type CardProps } from './opened';

const SIDECAR = flagField('Has a sidecar');
const ROLL_CAGE = flagField('Has a roll cage');
const BURNING = flagField('On fire');

export function EditSheet({ vehicle, host }: CardProps): JSX.Element {
  const { id, name, plates, crew, arms, damageTaken } = vehicle;
  const set = (changes: Partial<Vehicle>): void => host.edit((fight) => withVehicle(fight, id, changes));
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
  const setSidecar = (isFitted: boolean): void =>
    set({ plates: [...plates.filter(({ face }) => face !== 'sidecar'), ...(isFitted ? [sidecarPlate(0)] : [])] });
  return (
    <div class="fields">
      <div class="counters full">
        {plates.map(({ face, points }, i) => (
          <Counter
            label={`${SIDE_NAMES[face]} armor`}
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
        {crew.map(
          ({ name: wearer, bodyArmor }, i) =>
            bodyArmor !== undefined && (
              <Counter
                label={`${wearer}’s body armor`}
                max={MOST.count}
                full={BODY_ARMOR.damagePoints}
                value={bodyArmor}
                onChange={(value) => set({ crew: changedAt(crew, i, { bodyArmor: value }) })}
              />
            ),
        )}
      </div>
      {arms.map((arm, i) => (
        <ArmEditor
          arm={arm}
          set={(changes) => set({ arms: changedAt(arms, i, changes) })}
          remove={() => set({ arms: arms.toSpliced(i, 1) })}
        />
      ))}
      {crew.map((person) => (
        <HandWeaponPicker label={`Arm the ${person.name.toLowerCase()}`} onPick={(weapon) => give(person, weapon)} />
      ))}
      <Group label="Damage taken">
        <div class="counters full">
          {partsOf(vehicle).map((part) => (
            <Counter
              label={PARTS[part]}
              max={MOST.count}
              value={damageTaken[part] ?? 0}
              onChange={(damage) => set({ damageTaken: { ...damageTaken, [part]: damage } })}
            />
          ))}
        </div>
      </Group>
      <Group label="Vehicle">
        {vehicle.size === 'cycle' && <Flag field={SIDECAR} value={hasSidecar(vehicle)} onChange={setSidecar} />}
        <Flag field={ROLL_CAGE} value={!!vehicle.hasRollCage} onChange={(hasRollCage) => set({ hasRollCage })} />
        <Flag field={BURNING} value={!!vehicle.isBurning} onChange={(isBurning) => set({ isBurning })} />
        {vehicle.wipeout && (
          <button type="button" onClick={() => set({ wipeout: undefined })}>
            Put it back under control
          </button>
        )}
        <TextBox
          label="Name"
          value={name}
          maxLength={LONGEST_NAME}
          onChange={(typed) => set({ name: typed.trim() || name })}
        />
        <TextBox label="Notes" value={vehicle.notes} maxLength={MOST.notes} onChange={(notes) => set({ notes })} />
      </Group>
      <div class="counters full">
        {counter('Driver’s skill', 'driverSkill', MOST.handling)}
        {counter('HC', 'handlingClass', MOST.handling, WORST_STATUS)}
        {counter('Acceleration', 'accelerationMph', MOST.mph)}
        {counter('Top speed', 'topMph', MOST.mph)}
        {counter('Weight, lb', 'weightLb', MOST.weightLb, 1)}
      </div>
      <button type="button" class="full" onClick={() => host.finish(leave(id))}>
        Remove from the game
      </button>
    </div>
  );
}
