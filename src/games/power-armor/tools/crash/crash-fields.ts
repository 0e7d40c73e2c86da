import { dieField, flagField, numberField } from '@/core/fields';
import type { Values } from '@/core/link';
import { CONTROL_TABLE_TOP_MPH, WORST_STATUS } from '@/games/car-wars/rules/control';
import type { Declared } from '@/ui/calculator/use-tool';
import { brakedMph, mphAtHazard, operating, type Suit } from '../../rules/fight/suit-in-play';
import { suitControl, type SuitControl } from '../../rules/movement/control';
import { HANDLING_CLASS } from '../../rules/movement/handling';
import { lookUpMph, SPEED_STEP_MPH } from '../../rules/movement/speed';

const SPEED = { unit: 'mph', min: 0, max: CONTROL_TABLE_TOP_MPH, step: SPEED_STEP_MPH };
const USUAL_MPH = 15;

const FIELDS = {
  braking: numberField({ ...SPEED, label: 'Braking by', default: 0 }),
  mph: numberField({ ...SPEED, label: 'Speed', default: USUAL_MPH }),
  maneuver: numberField({ label: 'Maneuver’s D', default: 0, min: 0, max: 10 }),
  other: numberField({ label: 'Other hazard’s D', default: 0, min: 0, max: 20 }),
  status: numberField({
    label: 'Handling status',
    default: HANDLING_CLASS.usual,
    min: WORST_STATUS,
    max: HANDLING_CLASS.best,
  }),
  skill: numberField({ label: 'Operator skill', default: 0, min: 0, max: 10 }),
  wounded: flagField('Operator is wounded'),
  backward: flagField('Moving backward'),
  control: dieField({ label: 'Control roll', min: 1, max: 6 }),
  roll: dieField({ label: 'Crash roll', min: 2, max: 12 }),
};
type CrashValues = Values<typeof FIELDS>;

export function controlFrom(values: CrashValues): SuitControl {
  const { braking, other, backward, wounded, control, roll } = values;
  return suitControl(
    { ...values, brakingMph: braking, otherHazard: other, isBackward: backward, isWounded: wounded },
    control,
    roll,
  );
}

export const CRASH: Declared<typeof FIELDS> = {
  game: 'power-armor',
  id: 'crash',
  fields: FIELDS,
  // A suit cannot shed more speed than it has.
  implied: ({ braking }) => ({ mph: Math.max(USUAL_MPH, braking) }),
  questions: (values) => {
    const { difficulty, status, crashModifier } = controlFrom(values);
    const control = [lookUpMph(values.mph), difficulty.value, status.value];
    return { control, roll: [control, values.control, crashModifier.value] };
  },
};

export const crashPreset = (suit: Suit): Partial<CrashValues> => ({
  mph: mphAtHazard(suit),
  braking: brakedMph(suit),
  backward: (brakedMph(suit) ? suit.checkedMph : suit.mph) < 0,
  status: suit.status,
  skill: operating(suit).skill,
  wounded: operating(suit).isWounded,
});
