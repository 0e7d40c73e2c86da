import { answersField } from '@/core/answers-field';
import { d6 } from '@/core/dice';
import { choiceField, dieField, numberField, optionsFrom, type DieField, type NumberField } from '@/core/fields';
import type { Values } from '@/core/link';
import { ramDice } from '@/games/car-wars/rules/collisions';
import { PERSON } from '@/games/car-wars/rules/people';
import type { Declared } from '@/ui/calculator/use-tool';
import { isImpact, weaponsAtRisk, type Blow, type Incoming } from '../../rules/combat/blow';
import { ATTACKS, DIRECTIONS, partName, type Condition, type Part, type Struck } from '../../rules/combat/damage';
import { FRAMES } from '../../rules/design/frames';
import { EXPOSED_MOUNT_IDS, MOUNT_IDS, MOUNTS, type MountId } from '../../rules/design/mounts';
import { PLANTS } from '../../rules/design/plants';
import type { Suit } from '../../rules/fight/suit-in-play';
import { SPEED_STEP_MPH } from '../../rules/movement/speed';

const dpField = (label: string, dp: number, max = 99): NumberField =>
  numberField({ label, unit: 'DP', default: dp, min: 0, max });

const WEAPON_FIELDS = Object.fromEntries(MOUNT_IDS.map((mount) => [mount, dpField(partName(mount), 0)])) as Record<
  MountId,
  NumberField
>;
// Published links that leave the damage out mean 7.
const ROLLED: DieField = { ...dieField({ label: 'Damage rolled', min: 0, max: 999 }), default: 7 };
const AT_A_WEAPON = EXPOSED_MOUNT_IDS.map((value) => ({ value, label: MOUNTS[value].name }));

const FIELDS = {
  attack: choiceField({ label: 'Cause', options: optionsFrom({ ...ATTACKS, fall: 'Fall' }), default: 'vehicular' }),
  damage: ROLLED,
  from: choiceField<Struck>({
    label: 'Hit on',
    options: [...optionsFrom(DIRECTIONS), ...AT_A_WEAPON],
    default: 'front',
  }),
  mph: numberField({ label: 'Speed of impact', unit: 'mph', default: 15, min: 0, max: 300, step: SPEED_STEP_MPH }),
  'other-lb': numberField({ label: 'Other vehicle', unit: 'lb', default: 4000, min: 1, max: 100000, nudge: 500 }),
  roll: dieField({ label: 'Ram dice, before any minus', min: 1, max: 330 }),
  armor: numberField({ label: 'Armor', default: 10, min: 0, max: 999 }),
  operator: dpField('Operator', PERSON.damagePoints, PERSON.damagePoints),
  plant: dpField('Plant', PLANTS.medium.dp, PLANTS.large.dp),
  ...WEAPON_FIELDS,
  price: numberField({
    label: 'Armor’s price a point',
    unit: '$',
    default: FRAMES.medium.armorCost,
    min: 1,
    max: 999,
    step: 0.01,
    nudge: 1,
  }),
  'damage-dice': numberField({ label: 'Weapon’s dice', default: 0, min: 0, max: 99 }),
  'damage-plus': numberField({ label: 'Added to the dice', default: 0, min: -99, max: 99 }),
  rolls: answersField('Rolls for an exposed weapon'),
};
type DamageValues = Values<typeof FIELDS>;

export const blowFrom = (values: DamageValues): Blow => ({
  cause: values.attack,
  from: values.from,
  rolled: isImpact(values.attack) ? values.roll : values.damage,
  weaponDice: d6(values['damage-dice'], values['damage-plus']),
  mph: values.mph,
  otherLb: values['other-lb'],
});

export const DAMAGE: Declared<typeof FIELDS> = {
  game: 'power-armor',
  id: 'damage',
  fields: FIELDS,
  // Once the dice are known, the damage waits for them.
  implied: (values) => (values['damage-dice'] ? { damage: null } : {}),
  questions: (values) => {
    const blow = blowFrom(values);
    return {
      damage: blow.weaponDice,
      roll: [blow.cause, ramDice(blow.mph)],
      rolls: [blow.cause, blow.rolled, weaponsAtRisk(blow, values)],
    };
  },
};

/** Every part's figure, with 0 for an empty mount. */
export function partValues(condition: Condition): Condition {
  return { ...Object.fromEntries(MOUNT_IDS.map((mount): [Part, number] => [mount, 0])), ...condition };
}

export const damagePreset = (suit: Suit, incoming?: Incoming): Partial<DamageValues> => ({
  ...partValues(suit.left),
  ...(incoming && {
    attack: incoming.cause,
    from: incoming.from,
    'damage-dice': incoming.weaponDice.count,
    'damage-plus': incoming.weaponDice.plus,
  }),
  damage: null,
  price: suit.armorPrice,
  mph: Math.abs(suit.mph || suit.checkedMph),
});
