import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { changedById } from '@/core/lists';
import { CiteLink } from '@/ui/CiteLink';
import { Counter } from '@/ui/tracker/Counter';
import { TextBox } from '@/ui/tracker/TextBox';
import { HIGHEST_RATING } from '../../rules/v-harm';
import { removeVehicle } from '../../rules/vehicle-changes';
import {
  editedVehicle,
  KNOWN_SIZES,
  modCount,
  modSlots,
  NAMED_MODS,
  reminders,
  RESOURCES_A_MOD,
  type Vehicle,
} from '../../rules/vehicles';
import { LIMITS } from './limits';
import type { HeistHost } from './opened';

interface Props {
  readonly vehicle: Vehicle;
  readonly fleet: readonly Vehicle[];
  readonly host: HeistHost;
}

export function VehicleEditor({ vehicle, fleet, host }: Props): JSX.Element {
  const { name, owner, size, look, strengths, weaknesses, mods, armor, vArmor } = vehicle;
  const slots = modSlots(vehicle);
  const set = (edit: Partial<Vehicle>): void =>
    host.edit((game) => ({
      ...game,
      vehicles: changedById(game.vehicles, vehicle.id, (now) => editedVehicle(now, edit)),
    }));
  return (
    <div class="heist-sheet">
      <div class="counters">
        <TextBox
          label="Name or type"
          value={name}
          maxLength={LIMITS.name}
          onChange={(typed) => set({ name: typed.trim() || name })}
        />
        <TextBox label="Owner" value={owner} maxLength={LIMITS.name} onChange={(owner) => set({ owner })} />
        <TextBox
          label="Size"
          value={size}
          maxLength={LIMITS.name}
          list="heist-sizes"
          onChange={(size) => set({ size })}
        />
        <Counter
          label={slots === undefined ? 'Mod slots (not set)' : 'Mod slots'}
          value={slots ?? 0}
          max={LIMITS.slots}
          onChange={(slots) => set({ slots })}
        />
      </div>
      <datalist id="heist-sizes">
        {KNOWN_SIZES.map((known) => (
          <option value={known.size} />
        ))}
      </datalist>
      <TextBox label="Look" value={look} maxLength={LIMITS.text} onChange={(look) => set({ look })} />
      <TextBox
        label="Strength tags, with commas between"
        value={strengths}
        maxLength={LIMITS.text}
        onChange={(strengths) => set({ strengths })}
      />
      <TextBox
        label="Weakness tags"
        value={weaknesses}
        maxLength={LIMITS.text}
        onChange={(weaknesses) => set({ weaknesses })}
      />
      <TextBox label="Mods" value={mods} maxLength={LIMITS.text} onChange={(mods) => set({ mods })} />
      <div class="counters">
        <Counter label="Armor" value={armor} max={HIGHEST_RATING} onChange={(armor) => set({ armor })} />
        <Counter label="V-Armor" value={vArmor} max={HIGHEST_RATING} onChange={(vArmor) => set({ vArmor })} />
      </div>
      <p class="source">
        At the usual price its mods cost {counted(modCount(vehicle) * RESOURCES_A_MOD, 'resource')}. The chapter
        mentions: {NAMED_MODS.join(', ')}.
      </p>
      {reminders(vehicle, fleet).map(({ text, cite }) => (
        <p class="notice">
          <CiteLink cite={cite}>{text}</CiteLink>
        </p>
      ))}
      <div class="result-buttons">
        <button type="button" class="primary" onClick={() => host.open()}>
          Done
        </button>
        <button type="button" onClick={() => host.finish(removeVehicle(vehicle))}>
          Remove this vehicle
        </button>
      </div>
    </div>
  );
}
