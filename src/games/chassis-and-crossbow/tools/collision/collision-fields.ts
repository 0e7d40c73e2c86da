import { choiceField, dieField, flagField, numberField, optionsFrom } from '@/core/fields';
import type { Values } from '@/core/link';
import { COLLISION_TYPES } from '@/games/car-wars/rules/collisions';
import { metalInCollision, type MetalHit } from '@/games/car-wars/rules/metal-armor';
import { resolveCrash, shownBy, struckFaces, type Crash, type Who } from '../../rules/collision';
import { GAME, oneDie } from '../options';

const MPH = { unit: 'mph', min: 0, max: 300, nudge: 5 };
const LB = { unit: 'lb', min: 1, max: 100_000, nudge: 100 };
const POINTS = { default: 0, min: 0, max: 99 };

const FIELDS = {
  type: choiceField({ label: 'A strikes B', options: optionsFrom(COLLISION_TYPES), default: 'head-on' }),
  opposed: flagField('Going opposite ways'),
  'a-mph': numberField({ label: 'A’s speed', default: 30, ...MPH }),
  'b-mph': numberField({ label: 'B’s speed', default: 20, ...MPH }),
  'a-lb': numberField({ label: 'A’s weight', default: 3700, ...LB }),
  'b-lb': numberField({ label: 'B’s weight', default: 2300, ...LB }),
  'a-armor': numberField({ label: 'A’s armor where struck', ...POINTS }),
  'b-armor': numberField({ label: 'B’s armor where struck', ...POINTS }),
  b: choiceField({
    label: 'B is',
    options: optionsFrom({ vehicle: 'A vehicle', pedestrian: 'A pedestrian', object: 'A fixed object' }),
    default: 'vehicle',
  }),
  'b-dp': numberField({ label: 'The object’s DP', default: 20, min: 1, max: 999 }),
  roll: dieField({ label: 'What the dice show', min: 0, max: 999 }),
  side: choiceField({
    label: 'B’s side that is struck',
    options: optionsFrom({ left: 'Left', right: 'Right' }),
    default: 'left',
  }),
  'a-cage': flagField('A has a roll cage'),
  'b-cage': flagField('B has a roll cage'),
  'a-breach': oneDie('The referee’s die for A'),
  'b-breach': oneDie('The referee’s die for B'),
};
export type CollisionValues = Values<typeof FIELDS>;

export const crashFrom = (values: CollisionValues): Crash => ({
  type: values.type,
  isOpposed: values.opposed,
  side: values.side,
  aMph: values['a-mph'],
  aLb: values['a-lb'],
  struck: values.b,
  bMph: values['b-mph'],
  bLb: values['b-lb'],
  objectDamagePoints: values['b-dp'],
});

/** Nothing until the ram dice are in, or for a B that is no vehicle. */
export function metalFrom(values: CollisionValues, who: Who): MetalHit | undefined {
  const result = resolveCrash(crashFrom(values));
  const shown = shownBy(result, values.roll);
  if (shown === undefined || (who === 'b' && values.b !== 'vehicle')) return undefined;
  return metalInCollision(values[`${who}-armor`], result.damage(shown)[who].value, values[`${who}-cage`]);
}

export const COLLISION = {
  game: GAME,
  id: 'collision',
  fields: FIELDS,
  questions: (values: CollisionValues) => {
    const crash = crashFrom(values);
    const faces = struckFaces(crash);
    return {
      roll: [values.type, resolveCrash(crash).dice],
      opposed: values.type,
      'a-armor': faces.a,
      'b-armor': faces.b,
      'a-breach': [values.roll, metalFrom(values, 'a')?.through.value],
      'b-breach': [values.roll, metalFrom(values, 'b')?.through.value],
    };
  },
};
