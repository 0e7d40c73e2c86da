import type { JSX } from 'preact';
import { Options } from '@/ui/controls/Choice';
import type { Tool } from '@/ui/calculator/use-tool';
import { FIREARMS, LOAD_NAMES, type FirearmId } from '../../rules/combat/firearms';
import { readCombatant, type Armament } from './combatant';
import type { ShotFields } from './shot-inputs';

const WITH_NO_CAR = (['mg30', 'mg50', 'gmg30'] as const).map((weapon): Armament => ({ weapon, load: 'regular' }));

export function armamentName({ weapon, load }: Armament): string {
  const { code, name, loads } = FIREARMS[weapon];
  const short = code.length > 1 ? code : name;
  return load === 'regular' || !loads.includes(load) ? short : `${short} ${LOAD_NAMES[load]}`;
}

/** The shooter's own weapons as buttons, and a list of all the rest. */
export function Weapons({ tool }: { readonly tool: Tool<ShotFields> }): JSX.Element {
  const { field, value } = tool.bind('weapon');
  const own = readCombatant(tool.values.shooter)?.armaments ?? WITH_NO_CAR;
  return (
    <div class="buttons full weapons" role="group" aria-label="Shooter’s weapons">
      {own.map((armament) => (
        <button
          type="button"
          aria-pressed={armament.weapon === value && armament.load === tool.values.load}
          onClick={() => tool.set(armament)}
        >
          {armamentName(armament)}
        </button>
      ))}
      <select
        name="weapon"
        aria-label={field.label}
        value={value}
        onChange={({ currentTarget }) => tool.set({ weapon: currentTarget.value as FirearmId, load: 'regular' })}
      >
        {tool.isReady && <Options of={field.options} />}
      </select>
    </div>
  );
}
