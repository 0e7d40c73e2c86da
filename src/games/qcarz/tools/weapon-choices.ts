import type { Option } from '@/core/fields';
import { FIREARM_IDS, FIREARMS, type FirearmId } from '../rules/combat/firearms';

export const WEAPON_CHOICES: readonly Option<FirearmId>[] = FIREARM_IDS.map((value) => {
  const { code, name, group, isHandHeld } = FIREARMS[value];
  return { value, group, label: isHandHeld || code !== code.toUpperCase() ? name : `${code}: ${name}` };
});
