import { choiceField, dieField, flagField, numberField, optionsFrom, type Option } from '@/core/fields';
import { signed } from '@/core/format';
import type { Values } from '@/core/link';
import {
  HAND_WEAPON_REACH_INCHES,
  isTire,
  TARGETS,
  TIRE_TARGETS,
  type TireTarget,
} from '@/games/car-wars/rules/to-hit';
import { VEHICLE_WEAPONS, type VehicleWeapon, type VehicleWeaponId } from '@/games/car-wars/rules/weapons';
import type { Declared } from '@/ui/calculator/use-tool';
import { PUNCH, SUIT_TARGETS, suitToHit, type Shot } from '../../rules/combat/to-hit';
import { operating, type Gun, type Suit } from '../../rules/fight/suit-in-play';

function targetOptions<Id extends string>(
  targets: Readonly<Record<Id, { label: string; modifier: number }>>,
  group: string,
): Option<Id>[] {
  return (Object.keys(targets) as Id[]).map((value) => ({
    value,
    group,
    label: `${targets[value].label} (${signed(targets[value].modifier)})`,
  }));
}

const TIRE_OPTIONS = (Object.keys(TIRE_TARGETS) as TireTarget[]).map((value) => ({
  value,
  group: 'Tires',
  label: TIRE_TARGETS[value].label,
}));

const AIMED_WEAPONS = (Object.keys(VEHICLE_WEAPONS) as VehicleWeaponId[])
  .filter((id) => VEHICLE_WEAPONS[id].toHit)
  .map((value) => ({ value, label: VEHICLE_WEAPONS[value].name }));
const ARCS = optionsFrom({ front: 'Front', side: 'Side', back: 'Back' });

const FIELDS = {
  attack: choiceField({
    label: 'Attack',
    options: optionsFrom({ mounted: 'Mounted', punch: 'Punch', hand: 'Hand', outside: 'No suit' }),
    default: 'mounted',
  }),
  weapon: choiceField<VehicleWeaponId | 'other'>({
    label: 'Weapon',
    options: [...AIMED_WEAPONS, { value: 'other', label: 'Another weapon' }],
    default: 'machine-gun',
  }),
  number: numberField({ label: 'Weapon’s to-hit', default: 7, min: 2, max: 20 }),
  target: choiceField<Shot['target']>({
    label: 'Target',
    options: [
      ...targetOptions(SUIT_TARGETS, 'Power armor'),
      ...targetOptions(TARGETS, 'Car Wars').filter(({ value }) => !isTire(value)),
      ...TIRE_OPTIONS,
    ],
    default: 'car',
  }),
  inches: numberField({ label: 'Range', unit: 'inches', default: 2, min: 0, max: 200, step: 0.01, nudge: 1 }),
  'own-mph': numberField({ label: 'Own speed', unit: 'mph', default: 10, min: 0, max: 300, step: 2.5 }),
  'target-mph': numberField({
    label: 'Target speed',
    unit: 'mph',
    default: 10,
    min: 0,
    max: 300,
    step: 2.5,
    nudge: 10,
  }),
  'target-arc': choiceField({ label: 'You are in the target’s arc', options: ARCS, default: 'side' }),
  'own-arc': choiceField({ label: 'The target is in your arc', options: ARCS, default: 'front' }),
  closing: flagField('Side to side, closing'),
  skill: numberField({ label: 'Skill', default: 0, min: 0, max: 10 }),
  wounded: flagField('Wounded'),
  backward: flagField('Backward'),
  turned: flagField('Turned in place'),
  skid: flagField('Skidded'),
  visibility: choiceField({
    label: 'Visibility',
    options: optionsFrom({ clear: 'Clear', rain: 'Rain', night: 'Night or fog' }),
    default: 'clear',
  }),
  smoke: numberField({ label: 'Half inches of smoke', default: 0, min: 0, max: 20 }),
  sustained: choiceField({
    label: 'Turns running at this target',
    options: optionsFrom({ 'first-shot': 'First', 'second-shot': 'Second', 'third-shot': 'Third or more' }),
    default: 'first-shot',
  }),
  difficulty: numberField({ label: 'Difficulty this phase', default: 0, min: 0, max: 20 }),
  'bad-surface': flagField('On oil or gravel'),
  'off-arc': flagField('Outside that face’s arc'),
  other: numberField({ label: 'Other modifiers', default: 0, min: -30, max: 30 }),
  roll: dieField({ label: 'Your roll', min: 2, max: 12 }),
};
type ToHitValues = Values<typeof FIELDS>;

type Aimed = Shot['weapon'] & Pick<VehicleWeapon, 'damage'>;

export function weaponIn({ attack, weapon, number }: ToHitValues): Aimed {
  if (attack === 'punch') return PUNCH;
  if (attack === 'hand') return { name: 'Hand weapon', toHit: number, reachInches: HAND_WEAPON_REACH_INCHES };
  return { name: 'Weapon', toHit: number, ...(weapon !== 'other' && VEHICLE_WEAPONS[weapon]) };
}

/** A design's weapon by name where we list it, and otherwise by its number. */
export function weaponValues({ name, toHit }: Pick<VehicleWeapon, 'name' | 'toHit'>): Partial<ToHitValues> {
  const listed = AIMED_WEAPONS.find(({ value, label }) => label === name && VEHICLE_WEAPONS[value].toHit === toHit);
  return { attack: 'mounted', ...(listed ? { weapon: listed.value } : { weapon: 'other', number: toHit }) };
}

export const shotFrom = (values: ToHitValues): Shot => ({
  ...values,
  weapon: weaponIn(values),
  firerMph: values['own-mph'],
  targetMph: values['target-mph'],
  firerArc: values['own-arc'],
  targetArc: values['target-arc'],
  isClosing: values.closing,
  isWounded: values.wounded,
  isBackward: values.backward,
  hasTurned: values.turned,
  isSkidding: values.skid,
  smokeHalfInches: values.smoke,
  isOnBadSurface: values['bad-surface'],
  isOffArc: values['off-arc'],
});

export const TO_HIT: Declared<typeof FIELDS> = {
  game: 'power-armor',
  id: 'to-hit',
  fields: FIELDS,
  questions: (values) => {
    const { attack, target } = values;
    const aim = [attack, weaponIn(values).name, target];
    return {
      number: attack === 'hand',
      skill: attack === 'punch',
      sustained: aim,
      'off-arc': target,
      roll: [aim, suitToHit(shotFrom(values)).needed.value],
    };
  },
};

/** With no gun, a punch. */
export const toHitPreset = (suit: Suit, gun?: Gun, target?: Suit): Partial<ToHitValues> => ({
  ...(gun ? weaponValues(gun) : { attack: 'punch', skill: suit.skill }),
  ...(target && { target: `${target.frame}-suit`, 'target-mph': Math.abs(target.mph) }),
  'own-mph': Math.abs(suit.mph),
  backward: suit.mph < 0,
  skid: suit.isSkidding,
  wounded: operating(suit).isWounded,
});
