import { choiceField, dieField, flagField, numberField, textField, type Parsed } from '@/core/fields';
import type { Values } from '@/core/link';
import { EXTINGUISHER, EXTINGUISHER_USES, FIRE_AND_CREW, FIRE_DIE } from '../../rules/combat/fire';
import { TANK_IDS, TANKS } from '../../rules/design/parts/gas-tanks';
import { readNumberList } from '../number-list';

const MOST_FLAMES = 30;
export const MOST_ROUNDS = 100;

const fields = {
  flames: numberField({ label: 'Flame hits now', default: 1, min: 0, max: MOST_FLAMES }),
  earlier: textField('Earlier rounds’ hits', 3 * MOST_ROUNDS),
  roll: dieField({ label: 'Fire roll', min: 1, max: FIRE_DIE.sides }),
  tank: choiceField({
    label: 'Gas tank',
    options: TANK_IDS.map((value) => ({ value, label: TANKS[value].name })),
    default: 'regular',
  }),
  extinguisher: numberField({ label: 'Extinguisher uses left', default: 0, min: 0, max: EXTINGUISHER_USES }),
  breached: flagField('A side is breached'),
  burning: flagField('Already on fire'),
};

export type FireValues = Values<typeof fields>;

export const FIRE = {
  game: 'qcarz',
  id: 'fire',
  fields,
  switches: [EXTINGUISHER, FIRE_AND_CREW],
  questions: ({ flames, earlier, burning }: FireValues) => ({ roll: [flames, earlier, burning] }),
};

export const earlierFlames = ({ earlier }: FireValues): Parsed<number[]> =>
  readNumberList(earlier, fields.earlier.label, MOST_FLAMES);

export const nextRoundOf = (flamesByRound: readonly number[], isAlight: boolean): Partial<FireValues> => ({
  earlier: flamesByRound.join(' '),
  flames: 0,
  burning: isAlight,
});
