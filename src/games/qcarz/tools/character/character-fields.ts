import { choiceField, flagField, numberField, optionalNumberField, optionsFrom, type NumberField } from '@/core/fields';
import type { Tool } from '@/ui/calculator/use-tool';
import { ATTRIBUTE_SCORE, ATTRIBUTES } from '../../rules/characters';
import { CONTEST_ROLL } from '../../rules/contests';

const { min, max, average } = ATTRIBUTE_SCORE;
const score = (label: string): NumberField => numberField({ label, default: average, min, max });

const fields = {
  task: choiceField({
    label: 'Task',
    options: optionsFrom({ create: 'New character', contest: 'Contest', feat: 'Feat' }),
    default: 'create',
  }),
  points: optionalNumberField({ label: 'Attribute Points', min: 4, max: 40 }),
  agility: score(ATTRIBUTES.agility),
  power: score(ATTRIBUTES.power),
  endurance: score(ATTRIBUTES.endurance),
  brains: score(ATTRIBUTES.brains),
  attribute: choiceField({ label: 'Attribute', options: optionsFrom(ATTRIBUTES), default: 'power' }),
  rival: score('Their score'),
  wounded: flagField('You are wounded'),
  'rival-wounded': flagField('They are wounded'),
  roll: optionalNumberField({ label: 'Your roll', min: 1, max: 10 }),
  'rival-roll': optionalNumberField({ label: 'Their roll', min: 1, max: 10 }),
};

export const CHARACTER = { game: 'qcarz', id: 'character', fields, switches: [CONTEST_ROLL] };

export type CharacterTool = Tool<typeof fields>;
