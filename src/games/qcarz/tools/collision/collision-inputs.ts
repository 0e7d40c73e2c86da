import { choiceField, flagField, numberField, optionalNumberField, optionsFrom } from '@/core/fields';
import type { FlagField, NumberField } from '@/core/fields';
import type { Values } from '@/core/link';
import {
  contactSide,
  HEAD_ON,
  IMPACTS,
  type Collider,
  type Collision,
  type Impact,
  type Party,
} from '../../rules/driving/collisions';
import { has, type Vehicle } from '../../rules/vehicle/vehicle';

const speed = (label: string, mph: number): NumberField =>
  numberField({ label, unit: 'mph', default: mph, min: 0, max: 999, nudge: 5 });
const weight = (label: string): NumberField =>
  numberField({ label, unit: 'lb', default: 4000, min: 1, max: 1_000_000, step: 0.5, nudge: 500 });
const die = (label: string): NumberField<number | null> => optionalNumberField({ label, min: 1, max: 10 });
const spikes = (whose: string, side: string): FlagField => flagField(`${whose}: ${side} spikes`);

const fields = {
  type: choiceField({
    label: 'A strikes B',
    options: (Object.keys(IMPACTS) as Impact[]).map((value) => ({ value, label: IMPACTS[value].name })),
    default: 'rear',
  }),
  'a-mph': speed('A’s speed', 60),
  'b-mph': speed('B’s speed', 30),
  'a-lb': weight('A’s weight'),
  'b-lb': weight('B’s weight'),
  'a-reverse': flagField('A: in reverse'),
  'b-reverse': flagField('B: in reverse'),
  'a-ramplate': flagField('A: ramplate'),
  'b-ramplate': flagField('B: ramplate'),
  'a-xlt': flagField('A: XLT'),
  'b-xlt': flagField('B: XLT'),
  'a-front-spikes': spikes('A', 'front'),
  'a-side-spikes': spikes('A', 'side'),
  'a-back-spikes': spikes('A', 'back'),
  'b-front-spikes': spikes('B', 'front'),
  'b-side-spikes': spikes('B', 'side'),
  'b-back-spikes': spikes('B', 'back'),
  'b-is': choiceField({
    label: 'B is',
    options: optionsFrom({ vehicle: 'Vehicle or person', object: 'Object', immovable: 'Immovable' }),
    default: 'vehicle',
  }),
  'b-hits': numberField({ label: 'Object’s hits', default: 25, min: 1, max: 9999, nudge: 5 }),
  roll: optionalNumberField({ label: 'Dice total', min: 0, max: 2000 }),
  'a-spike-roll': die('A’s spike die'),
  'b-spike-roll': die('B’s spike die'),
  'overrun-roll': die('10:1 die'),
};

export const COLLISION = { game: 'qcarz', id: 'collision', fields, switches: [HEAD_ON] };
export type CollisionValues = Values<typeof fields>;

/** The one set of spikes that this kind of impact brings into contact. */
export function spikesKey(values: CollisionValues, party: Party): Extract<keyof CollisionValues, `${string}-spikes`> {
  const side = contactSide(values.type, party, values[`${party}-reverse`]);
  return `${party}-${side === 'left' ? 'side' : side}-spikes`;
}

export function collisionOf(values: CollisionValues): Collision {
  const collider = (party: Party): Collider => ({
    mph: values[`${party}-mph`],
    lb: values[`${party}-lb`],
    isReversing: values[`${party}-reverse`],
    ramplate: values[`${party}-ramplate`],
    xlt: values[`${party}-xlt`],
    spikes: values[spikesKey(values, party)],
  });
  const objectHits = { vehicle: undefined, object: values['b-hits'], immovable: Infinity }[values['b-is']];
  return { impact: values.type, a: collider('a'), b: collider('b'), objectHits };
}

export function filledBy(party: Party, vehicle: Vehicle): Partial<CollisionValues> {
  const { lb, spikes: sides } = vehicle;
  return {
    [`${party}-lb`]: lb,
    [`${party}-ramplate`]: has(vehicle, 'ramplate'),
    [`${party}-xlt`]: has(vehicle, 'xlt'),
    [`${party}-front-spikes`]: sides.includes('front'),
    [`${party}-side-spikes`]: sides.includes('left') || sides.includes('right'),
    [`${party}-back-spikes`]: sides.includes('back'),
  };
}
