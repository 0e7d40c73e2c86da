import { choiceField, flagField, numberField, optionsFrom, type Option } from '@/core/fields';
import type { Values } from '@/core/link';
import { PROFILES } from '../../rules/design/parts/body-style';
import { LOAD_NAMES } from '../../rules/combat/firearms';
import { AIMING, CALLED_SHOTS, type Shot } from '../../rules/combat/to-hit';
import { TARGETS } from '../../rules/combat/to-hit-modifiers';
import { WEAPON_CHOICES } from '../weapon-choices';
import { combatantField, readCombatant, TARGET_CF, type Combatant } from './combatant';

const named = <Id extends string>(rows: Readonly<Record<Id, { readonly name: string }>>): Option<Id>[] =>
  (Object.keys(rows) as Id[]).map((value) => ({ value, label: rows[value].name }));

/** What belongs to one direction of fire. The return shot has its own of each, and Swap exchanges the two. */
const ONE_WAY = {
  weapon: choiceField({ label: 'Weapon', options: WEAPON_CHOICES, default: 'mg50' }),
  load: choiceField({ label: 'Ammunition or option', options: optionsFrom(LOAD_NAMES), default: 'regular' }),
  side: choiceField({
    label: 'Target’s side',
    options: optionsFrom({ front: 'Front', left: 'Left', right: 'Right', back: 'Back', top: 'Top' }),
    default: 'front',
  }),
  at: choiceField({ label: 'Shooting at', options: named(TARGETS), default: 'car' }),
  'target-mph': numberField({ label: 'Target speed', unit: 'mph', default: 30, min: 0, max: 999, step: 0.5 }),
  'target-cf': numberField({ label: 'Target size', unit: 'cf', default: 200, ...TARGET_CF, nudge: 5 }),
  profile: choiceField({ label: 'Target’s profile', options: named(PROFILES), default: 'standard' }),
  computer: choiceField({
    label: 'Targeting computer',
    options: optionsFrom({ none: 'None', standard: 'Standard', ai: 'AI' }),
    default: 'none',
  }),
  skid: numberField({ label: 'Skid penalty', default: 0, min: -3, max: 0 }),
  aimed: flagField('Aimed'),
  wounded: flagField('Wounded'),
  lobbed: flagField('Lobbed'),
  painted: flagField('Paint on the glass'),
  police: flagField('Police, officer down'),
};

type OneWay = typeof ONE_WAY;
type Paired = Exclude<keyof OneWay, 'target-mph'>;
const PAIRED = Object.keys(ONE_WAY).filter((key) => key !== 'target-mph') as Paired[];

type Returned<Of> = { [Key in keyof Of & Paired as `return-${Key}`]: Of[Key] };
const asReturn = <Of extends Partial<Record<Paired, unknown>>>(of: Of): Returned<Of> =>
  Object.fromEntries(PAIRED.filter((key) => key in of).map((key) => [`return-${key}`, of[key]])) as Returned<Of>;

const FIELDS = {
  ...ONE_WAY,
  yards: numberField({ label: 'Range', unit: 'yd', default: 20, min: 0, max: 9999, step: 0.01 }),
  'own-mph': numberField({ ...ONE_WAY['target-mph'], label: 'Own speed', nudge: 10 }),
  smoke: flagField('Smoke'),
  rain: flagField('Rain'),
  dark: flagField('Fog or night'),
  shooter: combatantField('Shooter'),
  target: combatantField('Target'),
  ...asReturn(ONE_WAY),
};

export type ShotFields = typeof FIELDS;
export type ShotValues = Values<ShotFields>;
export type Role = 'shooter' | 'target';

type Filled = Partial<Values<OneWay>>;
const firing = (car?: Combatant): Filled => (car ? { ...car.armaments[0], computer: car.computer } : {});
const firedAt = (car?: Combatant): Filled => (car ? { at: car.kind, 'target-cf': car.cf, profile: car.profile } : {});

/** What a car fills in, for this shot and for the return shot. */
function filledBy(role: Role, text: string): Partial<ShotValues> {
  const car = readCombatant(text);
  return role === 'shooter'
    ? { ...firing(car), ...asReturn(firedAt(car)) }
    : { ...firedAt(car), ...asReturn(firing(car)) };
}

/** What belongs to the shooter, the target or the weapon goes when that does. */
// prettier-ignore
const oneWayQuestions = (shooter: string, target: string, weapon: string): Partial<Record<Paired, unknown>> => ({
  weapon: shooter, computer: shooter, skid: shooter, aimed: shooter, wounded: shooter, painted: shooter, police: shooter,
  at: target, 'target-cf': target, profile: target,
  load: [shooter, weapon], lobbed: [shooter, weapon],
});

export const TO_HIT = {
  game: 'qcarz',
  id: 'to-hit',
  fields: FIELDS,
  switches: [CALLED_SHOTS, AIMING],
  implied: ({ shooter, target }: ShotValues) => ({ ...filledBy('shooter', shooter), ...filledBy('target', target) }),
  questions: (values: ShotValues) => ({
    ...oneWayQuestions(values.shooter, values.target, values.weapon),
    ...asReturn(oneWayQuestions(values.target, values.shooter, values['return-weapon'])),
  }),
};

/** The return shot. Range and weather stay. */
export function swapped(values: ShotValues): ShotValues {
  return {
    ...values,
    ...Object.fromEntries(PAIRED.map((key) => [key, values[`return-${key}`]])),
    ...asReturn(values),
    shooter: values.target,
    target: values.shooter,
    'own-mph': values['target-mph'],
    'target-mph': values['own-mph'],
  };
}

export function shotOf(values: ShotValues): Shot {
  return {
    ...values,
    target: values.at,
    targetMph: values['target-mph'],
    targetCf: values['target-cf'],
    ownMph: values['own-mph'],
    policeBonus: values.police,
  };
}

/** From a tracker's cards. */
export function shotPreset({ target, targetMph, targetCf, ownMph, policeBonus, ...shot }: Shot): Partial<ShotValues> {
  return {
    ...shot,
    at: target,
    'target-mph': targetMph,
    'target-cf': targetCf,
    'own-mph': ownMph,
    police: !!policeBonus,
  };
}
