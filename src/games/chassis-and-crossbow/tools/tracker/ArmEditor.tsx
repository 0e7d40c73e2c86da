import type { JSX } from 'preact';
import { Group } from '@/ui/controls/Group';
import { Counter } from '@/ui/tracker/Counter';
import type { LiveArm } from '../../rules/fight/vehicle';
import { ARMAMENTS, usesAmmunition } from '../../rules/weapons';
import { MOST } from './opened';

interface Props {
  readonly arm: LiveArm;
  readonly set: (changes: Partial<LiveArm>) => void;
  readonly remove: () => void;
}

export function ArmEditor({ arm, set, remove }: Props): JSX.Element {
  const weapon = ARMAMENTS[arm.weapon];
  const counter = (label: string, key: 'shots' | 'reloadLeft' | 'damagePoints'): JSX.Element => (
    <Counter
      label={label}
      owner={weapon.name}
      max={MOST.count}
      value={arm[key] ?? 0}
      onChange={(value) => set({ [key]: value })}
    />
  );
  return (
    <Group label={`${weapon.name}: ${arm.place.toLowerCase()}`}>
      {usesAmmunition(weapon) && counter('Shots', 'shots')}
      {weapon.reloadTurns && counter('Turns to reload', 'reloadLeft')}
      {arm.damagePoints !== undefined && counter('DP', 'damagePoints')}
      <button type="button" onClick={remove}>
        Remove {weapon.name}
      </button>
    </Group>
  );
}
