import type { Cite } from '@/core/cite';
import { choiceField, flagField, numberField, optionalNumberField, optionsFrom } from '@/core/fields';
import type { Inputs, Values } from '@/core/link';
import { DEFENCE_DICE } from '../../rules/combat/armour';
import { stopsEngine } from '../../rules/combat/engine-damage';
import { struckOf } from '../../rules/race/hits';
import type { Card } from '../../rules/vehicle/card';
import type { Side } from '../../rules/vehicle/cars';
import { ATTACK_NAMES, resolveHit, VACANCIES, type Hit, type Outcome, type Struck } from '../../rules/combat/hit';
import { SUCCESS } from '../../rules/successes';
import { faceField, handlingField, MOST_DICE, pointsField, successesField } from '../fields';

const FIELDS = {
  armour: pointsField('Armor on that side', 3),
  damage: { ...optionalNumberField({ label: 'Damage after defense', min: 0, max: 999 }), default: 2 as number | null },
  attack: choiceField({ label: 'Attack', options: optionsFrom(ATTACK_NAMES), default: 'shot' }),
  vehicle: choiceField({
    label: 'Vehicle',
    options: optionsFrom({ car: 'Car with gunner', solo: 'Car, no gunner', bike: 'Bike' }),
    default: 'car',
  }),
  handling: handlingField('Handling on impact', 2),
  location: faceField('Location die'),
  'engine-defence': successesField('Engine’s successes', DEFENCE_DICE),
  'tires-defence': successesField('Tires’ successes', DEFENCE_DICE),
  'weapons-defence': successesField('Weapon’s successes', DEFENCE_DICE),
  engine: faceField('Engine die'),
  dice: numberField({ label: 'Damage dice', default: 4, min: 0, max: MOST_DICE }),
  wet: flagField('Wet road'),
  'no-driver': flagField('No driver'),
  'no-engine': flagField('Engine has exploded'),
  'no-weapons': flagField('No weapons'),
};
export type DamageValues = Values<typeof FIELDS>;

const questions: Inputs<typeof FIELDS>['questions'] = (values) => {
  const hit = [values.attack, values.damage, values.armour, values.vehicle];
  const located = [...hit, values.location];
  return {
    location: hit,
    'engine-defence': located,
    'tires-defence': located,
    'weapons-defence': located,
    engine: [...located, values['engine-defence']],
  };
};

export const DAMAGE = { game: 'moros', id: 'damage', switches: [SUCCESS], fields: FIELDS, questions };

export function hitOf({ attack, damage, wet, ...rolled }: DamageValues): Hit {
  return { attack, damage: damage ?? 0, wet, rolled };
}

export const outcomeOf = (values: DamageValues): Outcome =>
  resolveHit(hitOf(values), {
    armour: values.armour,
    layout: values.vehicle,
    impactHandling: values.handling,
    vacant: VACANCIES.filter((location) => values[`no-${location}`]),
  });

function struckValues({ armour, layout, impactHandling, vacant }: Struck): Partial<DamageValues> {
  const flags = VACANCIES.map((location): [string, boolean] => [`no-${location}`, vacant.includes(location)]);
  return { ...Object.fromEntries(flags), armour, vehicle: layout, handling: impactHandling };
}

/** A car with nothing at all in it is a row of the car table, which says nothing of who or what is aboard. */
export function targetValues(card: Card): Partial<DamageValues> {
  const struck = struckOf(card, 'front');
  return struckValues(card.crew.length || card.weapons.length ? struck : { ...struck, vacant: [] });
}

/** For a car in play, whose damage is still to be rolled. */
export const damagePreset = (card: Card, side: Side): Partial<DamageValues> => ({
  ...struckValues(struckOf(card, side)),
  wet: card.wet,
  damage: null,
});

/** The driving calculator, set for the roll against this hit's hazard. */
export function driveLink(values: DamageValues, { hazard, engine }: Outcome): Cite {
  const isDead = values['no-engine'] || stopsEngine(engine);
  const pedal = isDead || values['no-driver'] ? 'hold' : 'accelerate';
  return `tool:drive?impact=${hazard.value}&wet=${Number(values.wet)}&dead=${Number(isDead)}&driverless=${Number(values['no-driver'])}&pedal=${pedal}`;
}
