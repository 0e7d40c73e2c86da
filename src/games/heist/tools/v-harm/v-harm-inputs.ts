import { numberField } from '@/core/fields';
import type { Values } from '@/core/link';
import { HIGHEST_RATING, V_HARM, type Hit } from '../../rules/v-harm';
import type { Vehicle } from '../../rules/vehicles';

const fields = {
  incoming: numberField({ label: 'Incoming V-Harm', default: 2, min: 0, max: 99 }),
  marked: numberField({ label: 'Already marked', default: 0, min: 0, max: V_HARM.full }),
  'v-armor': numberField({ label: 'V-Armor', default: 0, min: 0, max: HIGHEST_RATING }),
  armor: numberField({ label: 'Armor', default: 0, min: 0, max: HIGHEST_RATING }),
};

type HitValues = Values<typeof fields>;

export const V_HARM_TOOL = { game: 'heist', id: 'v-harm', fields };

export const hitOf = ({ 'v-armor': vArmor, ...rest }: HitValues): Hit => ({ ...rest, vArmor });

export const hitPreset = ({ vHarm, armor, vArmor }: Vehicle): Partial<HitValues> => ({
  marked: vHarm,
  armor,
  'v-armor': vArmor,
});
