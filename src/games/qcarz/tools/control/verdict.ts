import { CONTROL_DIE } from '../../rules/driving/control';
import type { Needed } from '../../rules/driving/table-one';

const WITHOUT_A_ROLL = {
  'no-check': 'No roll needed',
  'automatic-loss': 'Control is lost',
  'look-up': 'Look it up in your table',
};

export function verdict(needed: Needed): string {
  if (!('value' in needed)) return WITHOUT_A_ROLL[needed.kind];
  if (needed.value < 1) return 'Cannot keep control';
  return needed.value >= CONTROL_DIE.sides ? 'Cannot lose control' : `${needed.value} or less on 1d10`;
}
