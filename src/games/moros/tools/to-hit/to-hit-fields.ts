import { choiceField, flagField, numberField, optionsFrom, type Option } from '@/core/fields';
import type { Cite } from '@/core/cite';
import type { Inputs, Values } from '@/core/link';
import { difficultyOf, TARGETS, type Shot } from '../../rules/combat/aiming';
import { shooterSkill } from '../../rules/vehicle/crew';
import type { Card } from '../../rules/vehicle/card';
import { aimingDice, attackOf, gunOf, isCarried, isHandHeld, type GunId } from '../../rules/combat/guns';
import { PEOPLE } from '../../rules/vehicle/people';
import { BODY_PARTS } from '../../rules/combat/person-location';
import { SUCCESS } from '../../rules/successes';
import { WEAPONS, type WeaponId } from '../../rules/vehicle/weapons';
import { hazardField, kmhField, namedOptions, skillField, successesField } from '../fields';

const GUNS = ([...Object.keys(WEAPONS), ...Object.keys(PEOPLE)] as GunId[]).map((id): Option<GunId> => ({
  value: id,
  label: gunOf(id).name,
  group: isHandHeld(id) ? 'Hand-held' : 'Mounted',
}));

const FIELDS = {
  weapon: choiceField({ label: 'Weapon', options: GUNS, default: 'heavy-machine-gun' }),
  tiles: numberField({ label: 'Distance', unit: 'tiles', default: 12, min: 0, max: 999 }),
  'target-kmh': kmhField('Target’s crossing speed', 0),
  course: choiceField({
    label: 'Its course',
    options: optionsFrom({ across: 'Straight across', diagonal: 'At 45°' }),
    default: 'across',
  }),
  target: choiceField({ label: 'Target', options: namedOptions(TARGETS), default: 'car' }),
  part: choiceField({
    label: 'Aim at',
    options: [{ value: 'any', label: 'Any part' }, ...namedOptions(BODY_PARTS)],
    default: 'any',
  }),
  successes: successesField('Aiming successes'),
  hazard: hazardField('Your steering hazard'),
  skill: skillField('Shooter’s skill', PEOPLE['gang-gunslinger'].aiming),
  aimed: numberField({ label: 'Aiming times spent', default: 0, min: 0, max: 2 }),
  cover: flagField('Partial cover'),
  'less-exposed': flagField('Less exposed side'),
  targeting: flagField('Targeting system'),
};
export type ToHitValues = Values<typeof FIELDS>;

const questions: Inputs<typeof FIELDS>['questions'] = (values) => ({
  successes: [values.weapon, poolOf(values), difficultyOf(shotOf(values)).value, values.aimed],
  aimed: values.weapon,
  skill: isCarried(values.weapon) && values.weapon,
  part: values.target === 'person',
  'less-exposed': values.target === 'person',
});

export const TO_HIT = { game: 'moros', id: 'to-hit', switches: [SUCCESS], fields: FIELDS, questions };

export const poolOf = ({ weapon, skill, targeting }: ToHitValues): number => aimingDice(weapon, skill, targeting);

export function shotOf(values: ToHitValues): Shot {
  return {
    ...values,
    gun: gunOf(values.weapon),
    targetKmh: values['target-kmh'],
    bodyPart: values.part,
    lessExposed: values['less-exposed'],
  };
}

/** A design with nobody hired says nothing of who fires, and leaves the skill to be typed. */
export function shooterValues({ crew, targeting }: Card, weapon: WeaponId): Partial<ToHitValues> {
  const skill = shooterSkill(crew, weapon);
  return { targeting, weapon, ...(skill !== undefined && { skill }) };
}

export const toHitPreset = (card: Card, weapon: WeaponId): Partial<ToHitValues> => ({
  skill: 0,
  ...shooterValues(card, weapon),
  hazard: card.steering,
});

/** The damage calculator, set for a shot at a vehicle. Its damage is left blank, to be rolled. */
export const damageLink = ({ weapon, target }: ToHitValues, dice: number): Cite =>
  `tool:damage?attack=${attackOf(weapon)}&dice=${dice}&damage=${target.startsWith('bike') ? '&vehicle=bike' : ''}`;
