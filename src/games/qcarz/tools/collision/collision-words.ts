import { flagField } from '@/core/fields';
import { capitalized, figure } from '@/core/format';
import * as say from '@/search/sum/english';
import { defineSum, type Assumed, type Need, type Settings, type Term } from '@/search/sum/words';
import {
  closingSpeed,
  collisionDice,
  IMPACTS,
  isPossibleTotal,
  PARTIES,
  whyNoCollision,
  type Impact,
  type Party,
} from '../../rules/driving/collisions';
import { TABLE_THREE } from '../../rules/driving/table-three';
import { outlookOf } from '../../rules/fight/collision-outlook';
import { NAMED_VEHICLES } from '../vehicle-names';
import { COLLISION, crashOf, spikesKey, type CollisionFields, type CollisionValues } from './collision-inputs';
import { speedText, takesText } from './ending-text';

const fields = { ...COLLISION.fields, 'a-spikes': flagField('A: spikes'), 'b-spikes': flagField('B: spikes') };
type Word = Term<typeof fields>;

/** The calculator's A and B. */
const NAMES = { a: 'rammer', b: 'target' } as const;

/** Against something that stands still, the kind of impact changes no dice. */
const STANDING: Settings<typeof fields> = { type: 'rear', 'b-mph': 0 };

/** A roadside object, with the hits that Table Three gives it. */
function roadside(names: string, id: string): Word {
  const [hits] = TABLE_THREE.find((row) => row.id === id)?.strikes ?? [];
  if (hits === undefined) throw new Error(`Table Three has no object "${id}".`);
  if (hits === Infinity) return { say: names, kind: 'party', receiver: { 'b-is': 'immovable' } };
  return { say: names, kind: 'party', receiver: { 'b-is': 'object' }, suggests: { 'b-hits': hits } };
}

const forms = (verb: string, ...others: string[]): string => [verb, `${verb}ing`, `${verb}ed`, ...others].join(', ');

// prettier-ignore
const terms: Word[] = [
  ...NAMED_VEHICLES.map(({ say: names, vehicle }): Word => ({
    say: names, kind: 'party', actor: { a: vehicle }, receiver: { b: vehicle }, suggests: vehicle.size === 'person' ? STANDING : {},
  })),
  { say: `${say.CAR}, truck, van`, kind: 'party', actor: {}, receiver: {} },
  { say: say.ANYONE, kind: 'party', actor: {}, receiver: {} },
  roadside('tree, guard rail, guardrail, barrier, concrete barrier', 'guard-rail'),
  roadside('wall, brick wall, large tree, big tree', 'wall'),
  roadside('boulder, building, immovable, immovable object, cliff', 'boulder'),
  { say: 'object, obstacle', kind: 'party', receiver: { 'b-is': 'object' } },
  { say: 'collision, crash, impact, wreck, collide', kind: 'topic' },
  { say: 'ram, ramming, rammed, hit, hitting, strike, struck, smash, smashed, slam, slammed, plow, plowed', kind: 'verb' },
  { say: ['crash', 'crashes', 'crashed', 'crashing', 'run', 'ran', 'running', 'drive', 'drove', 'smashes'].map((verb) => `${verb} into`).join(', '), kind: 'verb' },
  { say: 'collide with, collided with, colliding with, run over, ran over, running over, run down', kind: 'verb' },
  { say: 'back into, backed into, backing into, reverse into, reversed into, reversing into', kind: 'verb', set: { 'a-reverse': true } },
  { say: `${forms('rear end')}, ${forms('rearend')}, rear ender, shunt`, kind: 'verb', set: { type: 'rear' } },
  { say: 't bone, t boned, t boning, tbone, tboned, tboning, broadside, broadsided', kind: 'verb', set: { type: 't-bone' } },
  { say: 'sideswipe, sideswiped, sideswiping, side swipe, side swiped, side swiping, swipe', kind: 'verb', set: { type: 'sideswipe' } },
  { say: 'head on, headon, head to head, nose to nose', kind: 'topic', set: { type: 'head-on' } },
  { say: 'behind, rear, back, tail', kind: 'place', receiver: { type: 'rear' } },
  { say: 'side, side on', kind: 'place', receiver: {}, suggests: { type: 't-bone' } },
  { say: 'left, left side', kind: 'place', receiver: { flank: 'left' }, suggests: { type: 't-bone' } },
  { say: 'right, right side', kind: 'place', receiver: { flank: 'right' }, suggests: { type: 't-bone' } },
  { say: 'opposite ways, opposite directions, the other way, oncoming', set: { opposed: true } },
  { say: 'same way, same direction', set: { opposed: false } },
  { say: say.STOPPED, kind: 'state', actor: { 'a-mph': 0 }, receiver: { 'b-mph': 0 } },
  { say: 'reverse, reversing, backwards, backing up', actor: { 'a-reverse': true }, receiver: { 'b-reverse': true } },
  { say: 'ramplate, ram plate, ramming plate, plate', actor: { 'a-ramplate': true }, receiver: { 'b-ramplate': true } },
  { say: 'xlt, xlt body, xlt frame, extra light', actor: { 'a-xlt': true }, receiver: { 'b-xlt': true } },
  { say: 'spikes, spiked, collision spikes', actor: { 'a-spikes': true }, receiver: { 'b-spikes': true } },
  { say: 'damage, dice, how many' },
];

function otherSpeed({ type, 'a-mph': mph }: CollisionValues): Need<typeof fields> {
  const speeds = [0, 30, ...(type === 'head-on' ? [mph] : [])].filter(
    (each) => type === 'head-on' || each < mph || !each,
  );
  return {
    question: 'How fast is the target? Tap, or add its speed.',
    options: [...new Set(speeds)].map((each) => [each ? `${each} mph` : 'Stopped', { 'b-mph': each }]),
  };
}

/** What a named vehicle brings with it. Any other is taken to have none of it. */
function gearOf(values: CollisionValues, party: Party): Assumed<CollisionFields>[] {
  const gear = [`${party}-ramplate`, `${party}-xlt`, spikesKey(values, party)] as const;
  return values[party]
    ? gear.filter((key) => values[key])
    : [[`${NAMES[party]} has no ramplate, spikes or XLT`, ...gear]];
}

type Teller = (values: CollisionValues) => string;

function tellersOf(party: Party): Record<string, Teller> {
  const name = NAMES[party];
  const gear = {
    ramplate: 'ramplate',
    xlt: 'XLT body',
    'front-spikes': 'front spikes',
    'side-spikes': 'side spikes',
    'back-spikes': 'back spikes',
    spikes: 'spikes',
  };
  const has = Object.entries(gear).map(([key, what]): [string, Teller] => [
    `${party}-${key}`,
    (values) =>
      values[`${party}-${key}` as keyof CollisionValues] ? `${name}’s ${what}` : `no ${what} on the ${name}`,
  ]);
  return {
    ...Object.fromEntries(has),
    [party]: (values) => `${name}: ${values[party]?.name}`,
    [`${party}-mph`]: (values) => `${name} at ${figure(values[`${party}-mph`])} mph`,
    [`${party}-lb`]: (values) => `${name} ${figure(values[`${party}-lb`])} lb`,
    [`${party}-reverse`]: (values) => `${name} ${values[`${party}-reverse`] ? '' : 'not '}in reverse`,
  };
}

export const SUM = defineSum({
  tool: COLLISION,
  name: 'collision',
  parties: { actor: 'The rammer', receiver: 'The target' },
  fields,
  terms,
  measures: [
    { key: { actor: 'a-mph', receiver: 'b-mph' }, bareFrom: 0 },
    { key: { actor: 'a-lb', receiver: 'b-lb' }, bareFrom: 1000 },
    {
      key: 'a-mph',
      before: 'closing, closing speed, relative speed',
      after: 'closing, closing speed, relative',
      mustBeNamed: true,
      suggests: STANDING,
    },
    { key: 'b-hits', after: 'hits, hit points', mustBeNamed: true, suggests: { 'b-is': 'object' } },
    { key: 'roll', before: 'rolled, i rolled, dice total', mustBeNamed: true },
  ],
  isMutual: true,
  notAbout: 'to hit, yard, yd, shoot, control, hazard, crash table, off road',

  isAsked: ({ gave, named, has }) =>
    has('figure') &&
    gave('a-mph', 'b-mph') &&
    (gave('type') ||
      (has('verb') && (['party', 'him', 'his', 'me', 'my', 'he', 'it', 'versus'] as const).some(has)) ||
      (has('topic') && (named('a-mph') || has('party') || has('versus')))),

  settle(values, isSaid) {
    const spiked = PARTIES.filter((party) => isSaid(`${party}-spikes`));
    return Object.fromEntries(spiked.map((party) => [spikesKey(values, party), values[`${party}-spikes`]]));
  },

  needs(values, isSaid) {
    if (!isSaid('a-mph')) return { question: 'How fast is the rammer? Add its speed.' };
    if (values['b-is'] !== 'vehicle') return false;
    const impacts = Object.keys(IMPACTS) as Impact[];
    if (!isSaid('type') && (values['b-mph'] > 0 || !isSaid('b-mph')))
      return { question: 'What kind of collision?', options: impacts.map((type) => [IMPACTS[type].name, { type }]) };
    return !isSaid('b-mph') && (values.type === 'rear' || values.type === 'head-on') && otherSpeed(values);
  },

  assumes(values) {
    const isVehicle = values['b-is'] === 'vehicle';
    return [
      isVehicle && 'type',
      isVehicle && 'b-mph',
      values['b-is'] === 'object' && 'b-hits',
      'a-lb',
      isVehicle && 'b-lb',
      ...PARTIES.filter((party) => isVehicle || party === 'a').flatMap((party) => gearOf(values, party)),
    ];
  },

  tell: {
    type: ({ type }) => IMPACTS[type].name,
    ...tellersOf('a'),
    ...tellersOf('b'),
    'b-is': (values) =>
      `the target is ${{ vehicle: 'a vehicle', object: 'an object', immovable: 'immovable' }[values['b-is']]}`,
  },

  work(values, choices) {
    const crash = crashOf(values);
    const { collision } = crash;
    const refusal = whyNoCollision(collision);
    if (refusal) return { refusal };
    const { endings } = outlookOf(crash, choices);
    const moving = PARTIES.filter((party) => party === 'a' || collision.objectHits === undefined);
    const dice = collisionDice(collision);
    const isRollLeftOut = values.roll !== null && !isPossibleTotal(collision, values.roll);
    return {
      headline: `Closing ${figure(closingSpeed(collision).value)} mph: ${dice.count ? `roll ${dice.count}d10` : 'no dice'}`,
      detail: [
        ...PARTIES.map((party) => `${capitalized(NAMES[party])} takes ${takesText(endings, party)}`),
        ...moving.map((party) => `${NAMES[party]} ends at ${speedText(endings, party)} mph`),
      ].join(' · '),
      remarks: [isRollLeftOut && `Those dice cannot make ${values.roll}, so it is left out.`],
    };
  },
});
