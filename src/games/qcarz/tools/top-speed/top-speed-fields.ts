import { choiceField, flagField, numberField } from '@/core/fields';
import type { Values } from '@/core/link';
import { adjust, type Explained } from '@/core/steps';
import { STYLE_IDS, STYLES } from '../../rules/design/parts/body-style';
import { horsepower } from '../../rules/design/parts/engines';
import { SR_RANGE } from '../../rules/design/sr-range';
import { AC_RANGE, maxAcceleration, topSpeed } from '../../rules/design/top-speed';
import type { Listed } from '../../rules/vehicle/book-vehicles';

// The Blue Fury's figures, but no body option: a link that names none must not gain 10%.
const FIELDS = {
  hp: numberField({ label: 'Horsepower', unit: 'hp', default: 260, min: 1, max: 10000, step: 0.1, nudge: 10 }),
  lb: numberField({ label: 'Weight', unit: 'lb', default: 4342, min: 10, max: 100000, step: 0.01, nudge: 50 }),
  ac: numberField({ label: 'Acceleration', default: 7, min: AC_RANGE.min, max: maxAcceleration(SR_RANGE.best).value }),
  sr: numberField({ label: 'Slide Rating', default: 3.75, min: SR_RANGE.best, max: SR_RANGE.worst, step: 0.25 }),
  style: choiceField({
    label: 'Body option',
    options: STYLE_IDS.map((value) => ({ value, label: STYLES[value].name })),
    default: 'none',
  }),
  'wheelie-bar': flagField('Wheelie bar'),
};

export type TopSpeedFields = typeof FIELDS;
type TopSpeedValues = Values<TopSpeedFields>;

export const TOP_SPEED = { game: 'qcarz', id: 'top-speed', fields: FIELDS };

export const speedOf = (car: TopSpeedValues): Explained =>
  adjust(topSpeed(car), 'No speed is left', (mph) => Math.max(0, mph), 'ruling:acceleration-range');

/** Nothing for traffic, which has no design. */
export function figuresOf({ vehicle: { lb, sr, ac }, designed }: Listed): TopSpeedValues | undefined {
  if (!designed) return undefined;
  const { engines, style, equipment } = designed.design;
  return { hp: horsepower(engines[0]), lb, ac, sr, style, 'wheelie-bar': Boolean(equipment['wheelie-bar']) };
}
