import { answersField } from '@/core/answers-field';
import { choiceField, flagField, numberField, optionsFrom } from '@/core/fields';
import type { Values } from '@/core/link';
import { CONTROL_TABLE_TOP_MPH, WORST_STATUS } from '@/games/car-wars/rules/control';
import { NEUTRAL_DIFFICULTY } from '@/games/car-wars/rules/crash-roll';
import { controlCheck, type Cause, type ControlCheck } from '@/games/car-wars/rules/keep-control';
import { SPEED_STEP_MPH } from '@/games/car-wars/rules/phases';
import { GAME } from '../options';

const FIELDS = {
  mph: numberField({
    label: 'Speed',
    unit: 'mph',
    default: 60,
    min: 0,
    max: CONTROL_TABLE_TOP_MPH,
    nudge: SPEED_STEP_MPH,
  }),
  status: numberField({ label: 'Handling status after it', default: -2, min: WORST_STATUS, max: 9 }),
  cause: choiceField<Cause>({
    label: 'Cause',
    options: optionsFrom({
      maneuver: 'Maneuver',
      hazard: 'Hazard',
      'wheels-lost': 'Crippled',
      'rider-out': 'Rider out',
    }),
    default: 'maneuver',
  }),
  difficulty: numberField({ label: 'Its difficulty, D', default: NEUTRAL_DIFFICULTY, min: 1, max: 99 }),
  skill: numberField({ label: 'Driver’s skill', default: 0, min: 0, max: 10 }),
  wounded: flagField('Driver is wounded'),
  rolls: answersField('Rolls'),
};
export type ControlValues = Values<typeof FIELDS>;

export const checkFrom = (values: ControlValues): ControlCheck =>
  controlCheck(values, { skill: values.skill, isWounded: values.wounded });

export const CONTROL = { game: GAME, id: 'control', fields: FIELDS };
