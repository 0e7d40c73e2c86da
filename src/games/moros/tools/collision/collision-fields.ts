import type { Cite } from '@/core/cite';
import { choiceField, flagField, optionalNumberField, optionsFrom } from '@/core/fields';
import type { Inputs } from '@/core/link';
import { COLLISION_DICE } from '../../rules/combat/collision';
import { SUCCESS } from '../../rules/successes';
import { kmhField, MOST_KMH, successesField } from '../fields';

const FIELDS = {
  kmh: kmhField('Impact speed', 60, 10),
  into: choiceField({
    label: 'Into',
    options: optionsFrom({
      obstacle: 'A vehicle or wall',
      streetlight: 'A streetlight',
      light: 'A light slope',
      medium: 'A medium slope',
      high: 'A high slope',
      extreme: 'An extreme slope',
    }),
    default: 'obstacle',
  }),
  heavier: flagField('Much heavier (car against bike)'),
  successes: successesField(`Successes on ${COLLISION_DICE}d`, COLLISION_DICE),
  'kmh-left': optionalNumberField({ label: 'Speed after hazard', unit: 'km/h', min: 0, max: MOST_KMH, nudge: 10 }),
};

const questions: Inputs<typeof FIELDS>['questions'] = ({ kmh, into, heavier }) => ({
  successes: [kmh, into, heavier],
  heavier: into,
  'kmh-left': [kmh, into],
});

export const COLLISION = { game: 'moros', id: 'collision', switches: [SUCCESS], fields: FIELDS, questions };

export const damageLink = (damage: number): Cite => `tool:damage?attack=collision&damage=${damage}`;
