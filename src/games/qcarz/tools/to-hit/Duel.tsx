import type { JSX } from 'preact';
import { Options } from '@/ui/controls/Choice';
import type { Tool } from '@/ui/calculator/use-tool';
import { readCombatant } from './combatant';
import { swapped, type Role, type ShotFields } from './shot-inputs';
import { useCombatants } from './use-combatants';

/** Shooter → target, and the button that turns the shot around. */
export function Duel({ tool }: { readonly tool: Tool<ShotFields> }): JSX.Element {
  const cars = useCombatants();
  const picker = (role: Role): JSX.Element => {
    const { field, value } = tool.bind(role);
    const isListed = !value || cars.some((car) => car.value === value);
    return (
      <select
        name={role}
        aria-label={field.label}
        value={value}
        onChange={({ currentTarget: { value: car } }) => tool.set({ [role]: car })}
      >
        <option value="">Any {role}</option>
        {!isListed && <option value={value}>{readCombatant(value)?.name || 'Unnamed'}</option>}
        {tool.isReady && <Options of={cars} />}
      </select>
    );
  };
  return (
    <div class="duel">
      {picker('shooter')}
      <span aria-hidden="true">→</span>
      {picker('target')}
      <button type="button" aria-label="Swap shooter and target" onClick={() => tool.set(swapped(tool.values))}>
        Swap
      </button>
    </div>
  );
}
