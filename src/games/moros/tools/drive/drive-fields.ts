import { choiceField, flagField, numberField, optionalNumberField, optionsFrom } from '@/core/fields';
import { readingOf } from '@/core/switches';
import type { Inputs, Values } from '@/core/link';
import { FULL_ACCELERATION } from '../../rules/driving/acceleration';
import { HARDEST_BRAKING_KMH } from '../../rules/driving/braking';
import { coastedKmh } from '../../rules/combat/engine-damage';
import { drivenOf } from '../../rules/race/moving';
import type { Card } from '../../rules/vehicle/card';
import { CARS } from '../../rules/vehicle/cars';
import { TILES_SIDEWAYS } from '../../rules/driving/curves';
import { driveOneSecond, type Plan, type Second } from '../../rules/driving/drive';
import { PEOPLE } from '../../rules/vehicle/people';
import { HAZARD_RESULTS } from '../../rules/driving/steering';
import { SUCCESS } from '../../rules/successes';
import { faceField, hazardField, handlingField, kmhField, MOST_KMH, skillField, successesField } from '../fields';

const CAR = CARS['sport-car'];

const FIELDS = {
  kmh: kmhField('Speed now', 60),
  pedal: choiceField({
    label: 'This second',
    options: optionsFrom({ accelerate: 'Accelerate', hold: 'Hold speed', brake: 'Brake' }),
    default: 'accelerate',
  }),
  braking: numberField({ label: 'Brake by', unit: 'km/h', default: 20, min: 1, max: HARDEST_BRAKING_KMH }),
  gain: optionalNumberField({ label: 'Gain no more than', unit: 'km/h', min: 0, max: MOST_KMH, nudge: 5 }),
  sideways: numberField({
    label: 'Curve',
    unit: 'tiles',
    default: 0,
    min: 0,
    max: Math.max(...TILES_SIDEWAYS),
    step: 2,
  }),
  successes: successesField('Driving successes'),
  carried: hazardField('Leftover hazard'),
  wanted: numberField({ label: 'Hazard you want', default: 0, min: 0, max: HAZARD_RESULTS.length }),
  'slide-die': faceField('Slide die'),
  acceleration: kmhField('Acceleration', CAR.acceleration),
  cruise: kmhField('Cruising speed', CAR.cruiseKmh, 10),
  handling: handlingField('Handling in curves', CAR.curveHandling),
  driving: skillField('Driving skill', PEOPLE['gang-driver'].driving),
  impact: hazardField('Hazard from a hit'),
  slope: choiceField({
    label: 'Slope',
    options: optionsFrom({ level: 'Level', light: 'Light', medium: 'Medium', high: 'High', extreme: 'Extreme' }),
    default: 'level',
  }),
  'slope-bonus': kmhField('Bonus on slopes', 0, 10),
  maximum: optionalNumberField({ label: 'Your own maximum', unit: 'km/h', min: 0, max: MOST_KMH, nudge: 10 }),
  downhill: flagField('Downhill'),
  rough: flagField('Rough terrain'),
  wet: flagField('Wet road'),
  oil: flagField('Oil patch'),
  nitro: flagField('Nitroglycerine'),
  gyro: flagField('Gyro stabilisers'),
  driverless: flagField('No driver'),
  dead: flagField('Engine dead or stalled'),
  'nitro-left': optionalNumberField({ label: 'Nitroglycerine left', min: 0, max: 999 }),
};
export type DriveValues = Values<typeof FIELDS>;

const questions: Inputs<typeof FIELDS>['questions'] = (values, choices) => {
  const plan = planOf({ ...values, successes: null });
  const second = driveOneSecond(plan, readingOf(FULL_ACCELERATION, choices));
  const roll = [plan.drivingDice, 'toBeat' in second && second.toBeat];
  return { successes: roll, 'slide-die': [...roll, values.successes, values.wanted] };
};

export const DRIVE = { game: 'moros', id: 'drive', switches: [FULL_ACCELERATION, SUCCESS], fields: FIELDS, questions };

export function planOf(values: DriveValues): Plan {
  return {
    ...values,
    change: { accelerate: values.gain, hold: 0, brake: -values.braking }[values.pedal],
    cruiseKmh: values.cruise,
    curveHandling: values.handling,
    tilesSideways: values.sideways,
    maximumKmh: values.maximum,
    wantedHazard: values.wanted,
    slopeBonus: values['slope-bonus'],
    slideDie: values['slide-die'],
    drivingDice: values.driverless ? null : values.driving,
    isCoasting: values.dead,
    nitroLeft: values['nitro-left'],
  };
}

/** A design with nobody hired says nothing of who drives it, and leaves the skill to be typed. */
export function carValues(card: Card): Partial<DriveValues> {
  const { acceleration, cruiseKmh, curveHandling, slopeBonus, gyro, drivingDice } = drivenOf(card);
  return {
    acceleration,
    cruise: cruiseKmh,
    handling: curveHandling,
    'slope-bonus': slopeBonus,
    gyro,
    ...(drivingDice !== null && { driving: drivingDice, driverless: false }),
  };
}

export function drivePreset(card: Card): Partial<DriveValues> {
  const { kmh, carried, impact, drivingDice, isCoasting, nitroLeft } = drivenOf(card);
  return {
    ...carValues(card),
    ...{ kmh, carried, impact, wet: card.wet, dead: isCoasting, 'nitro-left': nitroLeft },
    driverless: drivingDice === null,
    pedal: isCoasting || drivingDice === null ? 'hold' : 'accelerate',
  };
}

/** The inputs as the next second begins. */
export const nextValues = (values: DriveValues, { speedAfter, hazard }: Second): Partial<DriveValues> => ({
  kmh: values.dead ? coastedKmh(speedAfter.value) : speedAfter.value,
  carried: hazard.value,
  'nitro-left': values['nitro-left'] && values['nitro-left'] - Number(values.nitro),
  ...{ successes: null, 'slide-die': null, impact: 0, wanted: 0, oil: false, nitro: false },
});
