import { choiceField, dieField, flagField, numberField, optionalNumberField } from '@/core/fields';
import type { Values } from '@/core/link';
import { sum } from '@/core/round';
import { readingOf, type Choices } from '@/core/switches';
import type { Declared } from '@/ui/calculator/use-tool';
import type { Car, HazardId } from '../../rules/fight/fight';
import { roundOf as roundOnCard } from '../../rules/fight/speed';
import { has, hasDriver, hasSpoiler, type Vehicle } from '../../rules/vehicle/vehicle';
import { controlCheck, type ControlCheck, type Round } from '../../rules/driving/control';
import { HARD_BRAKING, HAZARDS } from '../../rules/driving/hazards';
import { MANEUVERS, type ManeuverId } from '../../rules/driving/maneuvers';
import { SR_RANGE } from '../../rules/design/sr-range';
import { TABLE_ONE } from '../../rules/driving/table-one';
import { maxAcceleration } from '../../rules/design/top-speed';
import { numeral } from '../../rules/driving/turns';

const maneuvers = (Object.keys(MANEUVERS) as ManeuverId[]).map((value) => ({
  value,
  label: `${MANEUVERS[value].name} (${numeral(MANEUVERS[value].turn)})`,
}));

const fields = {
  sr: numberField({ label: 'Slide Rating', default: 3.75, min: SR_RANGE.best, max: SR_RANGE.worst, step: 0.25 }),
  mph: numberField({ label: 'Speed', unit: 'mph', default: 60, min: 0, max: 999, nudge: 5 }),
  spoiler: flagField('Spoiler'),
  turn: numberField({ label: 'Turn of the bend', default: 0, min: 0, max: 20 }),
  maneuver: choiceField({
    label: 'Maneuver',
    options: [{ value: 'none', label: 'None' }, ...maneuvers],
    default: 'none',
  }),
  braking: numberField({ label: 'Braked by', unit: 'mph', default: 0, min: 0, max: 999, nudge: 5 }),
  'max-ac': optionalNumberField({ label: 'Max AC (blank: by SR)', min: 0, max: 40 }),
  antilock: flagField('Antilock brakes'),
  damage: numberField({ label: 'Damage this round', default: 0, min: 0, max: 9999, nudge: 10 }),
  'wheels-lost': numberField({ label: 'Wheels lost', default: 0, min: 0, max: 4 }),
  further: numberField({ label: 'Further hazards', unit: 'Turns', default: 0, min: 0, max: 300 }),
  debris: flagField('Hit debris'),
  obstacle: flagField('Hit a curb, car, person or obstacle'),
  oil: flagField('Oil'),
  loose: flagField('Loose ground'),
  'leaving-cargo': flagField('Left a cargo hold'),
  'driver-out': flagField('Driver just knocked out or killed'),
  'no-driver': flagField('Driver already out'),
  wounded: flagField('Driver wounded'),
  bike: flagField('Bike'),
  'table-one': optionalNumberField({ label: 'Highest passing roll on your Table One', min: 0, max: 20 }),
  roll: dieField({ label: 'Control roll', min: 1, max: 10 }),
  'table-two': dieField({ label: 'Table Two dice', min: 2, max: 20 }),
  'damage-turns': numberField({ label: 'For earlier damage', unit: 'Turns', default: 0, min: 0, max: 300 }),
};

export type ControlFields = typeof fields;
export type ControlValues = Values<typeof fields>;

export function roundOf(values: ControlValues): Round {
  const met: Record<keyof typeof HAZARDS, boolean> = {
    debris: values.debris,
    obstacle: values.obstacle,
    driverOut: values['driver-out'],
    oil: values.oil,
    leavingCargo: values['leaving-cargo'],
  };
  return {
    ...values,
    maxAcceleration: values['max-ac'] ?? maxAcceleration(values.sr).value,
    isBike: values.bike,
    bend: values.turn,
    looseGround: values.loose,
    brakingMph: values.braking,
    damageTurns: values['damage-turns'],
    wheelsLost: values['wheels-lost'],
    hazards: (Object.keys(met) as (keyof typeof met)[]).filter((id) => met[id]),
    ownNumber: values['table-one'],
  };
}

export const checkOf = (round: Round, choices: Choices): ControlCheck =>
  controlCheck(round, { tableOne: readingOf(TABLE_ONE, choices), braking: readingOf(HARD_BRAKING, choices) });

export const CONTROL: Declared<ControlFields> = {
  game: 'qcarz',
  id: 'control',
  fields,
  switches: [TABLE_ONE, HARD_BRAKING],
  questions: (values, choices) => {
    const { rating, turn } = checkOf(roundOf(values), choices);
    const cell = [rating.value, turn.value];
    return { 'table-one': cell, roll: cell, 'table-two': [cell, values.roll] };
  },
};

export const filledBy = (vehicle: Vehicle): Partial<ControlValues> => ({
  sr: vehicle.sr,
  'max-ac': vehicle.maxAc,
  spoiler: hasSpoiler(vehicle),
  antilock: has(vehicle, 'antilock'),
  bike: vehicle.size === 'bike',
});

/** From a tracker's card. */
export function controlPreset(car: Car, bend = 0): Partial<ControlValues> {
  const { mph, wounded, hazards, maneuver, ...round } = roundOnCard(car);
  const met = (id: HazardId): boolean => hazards.includes(id);
  const repeats = hazards.filter((id, i) => hazards.indexOf(id) < i);
  return {
    ...filledBy(car),
    ...{ turn: bend, maneuver },
    ...{ mph, wounded, braking: round.brakingMph, 'damage-turns': round.damageTurns, 'wheels-lost': round.wheelsLost },
    ...{ debris: met('debris'), obstacle: met('obstacle'), oil: met('oil'), 'leaving-cargo': met('leavingCargo') },
    'driver-out': met('driverOut'),
    'no-driver': !hasDriver(car) && !met('driverOut'),
    further: sum(repeats.map((id) => HAZARDS[id].turn)),
  };
}
