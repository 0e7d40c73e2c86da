import { choiceField, dieField, flagField, numberField, optionsFrom, type NumberField } from '@/core/fields';
import type { Values } from '@/core/link';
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
  points: dieField({ label: 'Attribute Points', min: 4, max: 40 }),
  agility: score(ATTRIBUTES.agility),
  power: score(ATTRIBUTES.power),
  endurance: score(ATTRIBUTES.endurance),
  brains: score(ATTRIBUTES.brains),
  attribute: choiceField({ label: 'Attribute', options: optionsFrom(ATTRIBUTES), default: 'power' }),
  rival: score('Their score'),
  wounded: flagField('You are wounded'),
  'rival-wounded': flagField('They are wounded'),
  roll: dieField({ label: 'Your roll', min: 1, max: 10 }),
  'rival-roll': dieField({ label: 'Their roll', min: 1, max: 10 }),
};

type CharacterValues = Values<typeof fields>;

function questions(values: CharacterValues): Record<'points' | 'roll' | 'rival-roll', unknown> {
  const tested = [values.task, values.attribute, values[values.attribute], values.rival];
  // The points are rolled once, and then spent.
  return { points: null, roll: tested, 'rival-roll': tested };
}

export const CHARACTER = { game: 'qcarz', id: 'character', fields, switches: [CONTEST_ROLL], questions };

/** A contest's dice fall as a pair, in either order. Once both are in, a new one begins the next pair. */
export function contestDie(
  values: CharacterValues,
  key: 'roll' | 'rival-roll',
  die: number | null,
  isTyped: boolean,
): Partial<CharacterValues> {
  const isTypingTen = isTyped && values[key] === 1 && die === 10;
  const isNewPair = values.roll !== null && values['rival-roll'] !== null && !isTypingTen;
  return { ...(isNewPair && { roll: null, 'rival-roll': null }), [key]: die };
}

export type CharacterTool = Tool<typeof fields>;
