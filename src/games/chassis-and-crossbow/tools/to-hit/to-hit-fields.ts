import { choiceField, dieField, flagField, numberField, optionsFrom } from '@/core/fields';
import { signed } from '@/core/format';
import type { Values } from '@/core/link';
import type { Choices } from '@/core/switches';
import { SPOILED_AIMS } from '@/games/car-wars/rules/spoiled-aim';
import { SITUATIONS, TIRE_TARGETS } from '@/games/car-wars/rules/to-hit';
import { MOUNT_PENALTY } from '../../rules/mounts';
import { PIKE_DICE } from '../../rules/pike';
import { isVehicle, resolveShot, type Shot } from '../../rules/shot';
import { WEAPONS } from '../../rules/weapons';
import { GAME, weaponOptions } from '../options';

const MPH = { unit: 'mph', min: 0, max: 300, nudge: 5 };

const FIELDS = {
  weapon: choiceField({ label: 'Weapon', options: weaponOptions(WEAPONS), default: 'crossbow' }),
  inches: numberField({ label: 'Range', unit: 'inches', default: 2, min: 0, max: 200, step: 0.01 }),
  role: choiceField({
    label: 'Who fires',
    options: optionsFrom({ driver: 'Driver', gunner: 'Gunner', passenger: 'Passenger', pedestrian: 'On foot' }),
    default: 'gunner',
  }),
  mount: choiceField({
    label: 'Mount',
    options: optionsFrom({ none: 'None', articulated: 'Articulated', ring: 'Ring' }),
    default: 'none',
  }),
  'own-mph': numberField({ label: 'Own speed', default: 20, ...MPH }),
  'target-mph': numberField({ label: 'Target speed', default: 20, ...MPH }),
  target: choiceField({
    label: 'Target',
    options: optionsFrom({
      car: 'Car or van',
      compact: 'Compact or subcompact',
      cycle: 'Cycle',
      pedestrian: 'Pedestrian',
      prone: 'Prone pedestrian',
      tire: TIRE_TARGETS.tire.label,
      'compact-tire': TIRE_TARGETS['compact-tire'].label,
      'cycle-tire': TIRE_TARGETS['cycle-tire'].label,
      ground: 'The ground',
      building: 'Building',
    }),
    default: 'car',
  }),
  occupant: flagField('Aim at a person in it'),
  side: choiceField({
    label: 'Target’s side',
    options: optionsFrom({ front: 'Front', side: 'Side', back: 'Back' }),
    default: 'side',
  }),
  arc: choiceField({
    label: 'Where the target is',
    options: optionsFrom({ front: 'Ahead', side: 'Beside', back: 'Behind' }),
    default: 'front',
  }),
  closing: flagField('Driving toward each other'),
  pike: choiceField({
    label: 'Pike',
    options: optionsFrom({ thrust: 'Thrust', set: 'Set against a charge', charge: 'Charging' }),
    default: 'thrust',
  }),
  'collision-mph': numberField({ label: 'Collision speed', default: 25, ...MPH }),
  skill: numberField({ label: 'Skill bonus', default: 0, min: 0, max: 10 }),
  shot: choiceField({
    label: 'Shots in a row at this target',
    options: optionsFrom({ first: 'First', second: 'Second', third: 'Third or later' }),
    default: 'first',
  }),
  visibility: choiceField({
    label: 'Visibility',
    options: optionsFrom({ clear: 'Clear', rain: SITUATIONS.rain.label, night: SITUATIONS.night.label }),
    default: 'clear',
  }),
  smoke: numberField({ label: 'Smoke in the way', unit: 'inches', default: 0, min: 0, max: 20, step: 0.5 }),
  difficulty: numberField({ label: 'Maneuver or hazard, D', default: 0, min: 0, max: 20 }),
  oil: flagField('On oil or gravel'),
  braced: flagField('Braced, on foot'),
  wounded: flagField('Firer is wounded'),
  crash: choiceField({
    label: 'Skid or fishtail this turn',
    options: optionsFrom({
      none: 'None',
      slight: signed(SPOILED_AIMS.slight.modifier),
      bad: signed(SPOILED_AIMS.bad.modifier),
      wild: 'No aiming',
    }),
    default: 'none',
  }),
  'off-arc': flagField('Outside that face’s arc'),
  other: numberField({ label: 'Other modifier', default: 0, min: -20, max: 20 }),
  roll: dieField({ label: 'Your roll', min: 2, max: 12 }),
};
export type ToHitValues = Values<typeof FIELDS>;

export const shotFrom = (values: ToHitValues): Shot => ({
  weapon: values.weapon,
  inches: values.inches,
  role: values.role,
  mount: values.mount,
  firerMph: values['own-mph'],
  targetMph: values['target-mph'],
  target: values.target,
  isAtOccupant: values.occupant,
  targetArc: values.side,
  firerArc: values.arc,
  isClosing: values.closing,
  pikeUse: values.pike,
  collisionMph: values['collision-mph'],
  skill: values.skill,
  shotInARow: { first: 1, second: 2, third: 3 }[values.shot],
  visibility: values.visibility,
  smokeHalfInches: values.smoke * 2,
  difficulty: values.difficulty,
  isOnBadSurface: values.oil,
  isBraced: values.braced,
  isWounded: values.wounded,
  spoiledAim: values.crash === 'none' ? undefined : values.crash,
  isOffArc: values['off-arc'],
  otherModifier: values.other,
});

export const TO_HIT = {
  game: GAME,
  id: 'to-hit',
  switches: [MOUNT_PENALTY, PIKE_DICE],
  fields: FIELDS,
  questions: (values: ToHitValues, choices: Choices) => ({
    roll: [values.weapon, values.target, values.occupant, resolveShot(shotFrom(values), choices).needed.value],
    occupant: isVehicle(values.target),
    'off-arc': values.target,
    pike: values.weapon,
    'collision-mph': values.weapon,
    shot: [values.weapon, values.target],
    closing: [values.side, values.arc],
  }),
};
