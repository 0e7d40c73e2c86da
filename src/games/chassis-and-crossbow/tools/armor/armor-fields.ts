import { choiceField, flagField, numberField } from '@/core/fields';
import type { Values } from '@/core/link';
import { readingOf, type Choices } from '@/core/switches';
import { armorHit, BLOWS, harmOf, SKIN_AND_ARMOR, type ArmorHit } from '../../rules/armor';
import type { SettledHit } from '../../rules/fight/hits';
import { GAME, oneDie, weaponOptions } from '../options';

const FIELDS = {
  weapon: choiceField({ label: 'Weapon', options: weaponOptions(BLOWS), default: 'av-crossbow' }),
  armor: numberField({ label: 'Armor on that face', default: 4, min: 0, max: 999 }),
  skin: flagField('Has a car’s skin', true),
  'die-1': oneDie('First damage die'),
  'die-2': oneDie('Second damage die'),
  'die-3': oneDie('Third damage die'),
  breach: oneDie('The referee’s die'),
};
export type ArmorValues = Values<typeof FIELDS>;

const DAMAGE_DICE = ['die-1', 'die-2', 'die-3'] as const;

export const diceKeys = ({ weapon }: ArmorValues): (typeof DAMAGE_DICE)[number][] =>
  DAMAGE_DICE.slice(0, BLOWS[weapon].damage.dice.count);

/** Nothing until every damage die is in. */
export function hitFrom(values: ArmorValues, choices: Choices): ArmorHit | undefined {
  const faces = diceKeys(values).map((key) => values[key]);
  if (!faces.every((face) => face !== null)) return undefined;
  const plating = { points: values.armor, hasSkin: values.skin };
  return armorHit(BLOWS[values.weapon], faces, plating, readingOf(SKIN_AND_ARMOR, choices));
}

export function settledFrom(values: ArmorValues, choices: Choices): SettledHit | undefined {
  const hit = hitFrom(values, choices);
  const harm = hit && harmOf(hit.through.value, values.breach);
  return hit && harm !== undefined ? { blow: values.weapon, dealt: hit.dealt, lost: hit.lost, harm } : undefined;
}

export const ARMOR = {
  game: GAME,
  id: 'armor',
  switches: [SKIN_AND_ARMOR],
  fields: FIELDS,
  questions: (values: ArmorValues, choices: Choices) => ({
    'die-1': values.weapon,
    'die-2': values.weapon,
    'die-3': values.weapon,
    breach: [values.weapon, diceKeys(values).map((key) => values[key]), hitFrom(values, choices)?.through.value],
  }),
};
