import { highestTotal, lowestTotal } from '@/core/dice';
import { dieField, numberField } from '@/core/fields';
import type { Values } from '@/core/link';
import { readingOf, type Choices } from '@/core/switches';
import { stagePenalty } from '../../rules/countdown-tracks';
import type { Game } from '../../rules/game';
import { HEAT } from '../../rules/heat';
import { MOVE_DICE, moveOutcome, type MoveOutcome } from '../../rules/moves';
import { ongoing, STACKING, type Troubles } from '../../rules/ongoing';
import { V_HARM } from '../../rules/v-harm';
import type { Vehicle } from '../../rules/vehicles';

const fields = {
  stat: numberField({ label: 'Stat', default: 0, min: -9, max: 9 }),
  tag: numberField({ label: 'Tags and forward', default: 0, min: -9, max: 9 }),
  heat: numberField({ label: 'Heat marked', default: 0, min: 0, max: HEAT.full }),
  'v-harm': numberField({ label: 'V-Harm marked', default: 0, min: 0, max: V_HARM.full }),
  ongoing: numberField({ label: 'Other ongoing', default: 0, min: -20, max: 20 }),
  roll: dieField({ label: 'Dice total', min: lowestTotal(MOVE_DICE), max: highestTotal(MOVE_DICE) }),
};

type MoveValues = Values<typeof fields>;

export const MOVE = {
  game: 'heist',
  id: 'move',
  switches: [STACKING],
  fields,
  // Another stat or vehicle is another move. A tag or a penalty is often remembered after the dice have fallen.
  questions: (values: MoveValues) => ({ roll: [values.stat, values.heat, values['v-harm']] }),
};

export const troublesOf = ({ heat, 'v-harm': vHarm, ongoing: other }: MoveValues): Troubles => ({ heat, vHarm, other });

export const moveOf = (values: MoveValues, choices: Choices): MoveOutcome =>
  moveOutcome(values.stat, values.tag, ongoing(troublesOf(values), readingOf(STACKING, choices)), values.roll);

export const movePreset = ({ tracks }: Game, vehicle?: Vehicle): Partial<MoveValues> => ({
  ...(vehicle && { heat: vehicle.heat, 'v-harm': vehicle.vHarm }),
  ongoing: stagePenalty(tracks),
});
