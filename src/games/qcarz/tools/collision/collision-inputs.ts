import { answersField } from '@/core/answers-field';
import { choiceField, dieField, flagField, numberField, optionsFrom } from '@/core/fields';
import type { DieField, FlagField, NumberField } from '@/core/fields';
import type { Values } from '@/core/link';
import {
  collisionDice,
  contactSide,
  overrunner,
  PARTIES,
  HEAD_ON,
  IMPACTS,
  type Collider,
  type Collision,
  type Impact,
  type Party,
} from '../../rules/driving/collisions';
import type { Crash } from '../../rules/fight/collision-outlook';
import type { Car } from '../../rules/fight/fight';
import { has } from '../../rules/vehicle/vehicle';
import { vehicleField } from '../vehicle-field';
import type { Declared } from '@/ui/calculator/use-tool';

const speed = (label: string, mph: number): NumberField =>
  numberField({ label, unit: 'mph', default: mph, min: 0, max: 999, nudge: 5 });
const weight = (label: string): NumberField =>
  numberField({ label, unit: 'lb', default: 4000, min: 1, max: 1_000_000, step: 0.5, nudge: 500 });
const die = (label: string): DieField => dieField({ label, min: 1, max: 10 });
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
  roll: dieField({ label: 'Dice total', min: 0, max: 2000 }),
  'a-spike-roll': die('A’s spike die'),
  'b-spike-roll': die('B’s spike die'),
  'overrun-roll': die('10:1 die'),
  a: vehicleField('Vehicle A'),
  b: vehicleField('Vehicle B'),
  flank: choiceField({ label: 'Side struck', options: optionsFrom({ left: 'Left', right: 'Right' }), default: 'left' }),
  opposed: flagField('Facing opposite ways'),
  rolls: answersField('Rolls inside the vehicles'),
};

export type CollisionFields = typeof fields;
export type CollisionValues = Values<CollisionFields>;

function collisionOf(values: CollisionValues, spikes: Partial<Record<Party, boolean>> = {}): Collision {
  const collider = (party: Party): Collider => ({
    mph: values[`${party}-mph`],
    lb: values[`${party}-lb`],
    isReversing: values[`${party}-reverse`],
    ramplate: values[`${party}-ramplate`],
    xlt: values[`${party}-xlt`],
    spikes: spikes[party],
  });
  const objectHits = { vehicle: undefined, object: values['b-hits'], immovable: Infinity }[values['b-is']];
  return {
    impact: values.type,
    a: collider('a'),
    b: collider('b'),
    objectHits,
    flank: values.flank,
    isOpposed: values.opposed,
  };
}

/** The one set of spikes that this kind of impact brings into contact. */
export function spikesKey(values: CollisionValues, party: Party): Extract<keyof CollisionValues, `${string}-spikes`> {
  const side = contactSide(collisionOf(values), party);
  return `${party}-${side === 'left' || side === 'right' ? 'side' : side}-spikes`;
}

/** A tracker's collision goes by the vehicles' names, and any other by A and B. */
export function crashOf(values: CollisionValues, isNamed = false): Crash {
  const { a, b, roll: total, 'a-spike-roll': aSpikes, 'b-spike-roll': bSpikes, 'overrun-roll': overrun } = values;
  const collision = collisionOf(values, { a: values[spikesKey(values, 'a')], b: values[spikesKey(values, 'b')] });
  const bName = values['b-is'] === 'vehicle' ? (b?.name ?? 'The other') : 'The object';
  const names = isNamed && { a: { ...collision.a, name: a?.name }, b: { ...collision.b, name: bName } };
  return {
    collision: { ...collision, ...names },
    vehicles: { a, b: values['b-is'] === 'vehicle' ? b : null },
    rolls: { total, aSpikes, bSpikes, overrun },
    answers: values.rolls,
  };
}

const flankOf = (values: CollisionValues, party: Party): string =>
  contactSide(collisionOf({ ...values, type: 'sideswipe' }), party);

/** Each figure that a vehicle fills in: its key, its value, and what else it follows from. */
const filled = (values: CollisionValues): [key: string, value: unknown, from: unknown][] =>
  PARTIES.flatMap((party) => {
    const vehicle = values[party];
    if (!vehicle) return [];
    const spikes: readonly string[] = vehicle.spikes;
    const [whose, flank] = [fields[party].print(vehicle), flankOf(values, party)];
    return [
      [`${party}-lb`, vehicle.lb, whose],
      [`${party}-ramplate`, has(vehicle, 'ramplate'), whose],
      [`${party}-xlt`, has(vehicle, 'xlt'), whose],
      [`${party}-front-spikes`, spikes.includes('front'), whose],
      [`${party}-back-spikes`, spikes.includes('back'), whose],
      [`${party}-side-spikes`, spikes.includes(flank), [whose, flank]],
    ];
  });

export const COLLISION: Declared<CollisionFields> = {
  game: 'qcarz',
  id: 'collision',
  fields,
  switches: [HEAD_ON],
  implied: (values) => Object.fromEntries(filled(values).map(([key, value]) => [key, value])),
  questions: (values) => {
    const { collision, vehicles, rolls } = crashOf(values);
    const asked = [values.type, collisionDice(collision).count];
    return {
      ...Object.fromEntries(filled(values).map(([key, , from]) => [key, from])),
      roll: asked,
      'a-spike-roll': [asked, collision.a.spikes],
      'b-spike-roll': [asked, collision.b.spikes],
      'overrun-roll': [asked, overrunner(collision)],
      rolls: [collision, vehicles, rolls],
    };
  },
};

/** From a tracker's cards. With no target, B starts as an object. */
/** A secret card has no weight or fittings, so the calculator asks for them. */
export const collisionPreset = (a: Car, b?: Car): Partial<CollisionValues> => ({
  ...(!a.secret && { a }),
  ...{ 'a-mph': Math.abs(a.mph), 'a-reverse': a.mph < 0 },
  ...(b
    ? { ...(b.secret ? { 'b-is': 'vehicle' } : { b }), 'b-mph': Math.abs(b.mph), 'b-reverse': b.mph < 0 }
    : { 'b-is': 'object' }),
});
