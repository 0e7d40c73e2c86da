import { fullDiceText } from '@/core/dice';
import { choiceField, numberField, optionsFrom } from '@/core/fields';
import { isTire, TARGETS, TIRE_TARGETS } from '@/games/car-wars/rules/to-hit';
import {
  arcTerms,
  BAD_SURFACE,
  headlineOf,
  isShot,
  METERS_PER,
  PARTS,
  SHOT_MEASURES,
  SHOT_TERMS,
  SHOTS_RUNNING,
  tireOf,
  visibilityOf,
  WEAPON_NAMES,
} from '@/games/car-wars/tools/shot-phrases';
import * as say from '@/search/sum/english';
import { defineSum, type Term } from '@/search/sum/words';
import { isSuitTarget, SUIT_TARGETS, suitToHit } from '../../rules/combat/to-hit';
import { SAMPLES } from '../../rules/design/samples';
import { shotFrom, TO_HIT, weaponIn } from './to-hit-fields';

const fields = {
  ...TO_HIT.fields,
  ...PARTS,
  'smoke-inches': numberField({
    label: 'Smoke',
    unit: 'inches',
    default: 0,
    min: 0,
    max: TO_HIT.fields.smoke.max / 2,
    step: 0.5,
  }),
  part: choiceField({
    label: 'Aim at',
    options: optionsFrom({ turret: 'Turret', rider: 'Rider', 'suit-weapon': 'Its weapon' }),
    default: 'turret',
  }),
};
type Word = Term<typeof fields>;

const weapons = TO_HIT.fields.weapon.options.flatMap(({ value, label }): Word[] =>
  value === 'other'
    ? []
    : [{ say: [label, WEAPON_NAMES[value]].filter(Boolean).join(', '), kind: 'weapon', set: { weapon: value } }],
);

// prettier-ignore
const terms: Word[] = [
  ...weapons,
  { say: 'punch, punching, punches', kind: 'verb', set: { attack: 'punch' } },
  { say: 'hand weapon, pistol, rifle, shotgun, smg', kind: 'weapon', set: { attack: 'hand' } },
  // A car that fires is no suit.
  ...SHOT_TERMS.map((term): Word => (term.kind === 'party' ? { ...term, actor: { attack: 'outside' } } : term)),
  ...arcTerms<typeof fields>((arc) => ({ 'target-arc': arc }), (arc) => ({ 'own-arc': arc })),
  ...(['small', 'medium', 'large'] as const).map((frame): Word => ({
    say: `suit, ${frame} suit, ${frame} frame`, kind: 'party', actor: {}, receiver: { target: `${frame}-suit` },
  })),
  ...SAMPLES.map(({ id, design }): Word => ({ say: id, kind: 'party', actor: {}, receiver: { target: `${design.frame}-suit` } })),
  { say: say.PERSON, kind: 'party', actor: { attack: 'outside' }, receiver: { target: 'pedestrian' } },
  { say: 'prone pedestrian, prone man, prone guy, prone person', kind: 'party', receiver: { target: 'prone' } },
  { say: 'building', kind: 'party', receiver: { target: 'building' } },
  { say: 'ground', kind: 'party', receiver: { target: 'ground' } },
  { say: 'rider', kind: 'party', receiver: { part: 'rider' } },
  { say: 'turret', kind: 'place', receiver: { part: 'turret' } },
  { say: say.IN_A_TURRET, suggests: { attack: 'outside' } },
  { say: 'arm weapon, shoulder weapon, exposed weapon', kind: 'place', receiver: { part: 'suit-weapon' } },
  { say: 'backward, backing up, reversing', kind: 'state', actor: { backward: true } },
  { say: 'turned in place, turning in place, pivoted', kind: 'state', actor: { turned: true }, suggests: { 'own-mph': 0 } },
  { say: 'braced', kind: 'state', actor: { 'own-mph': 0 } },
  { say: 'skid, skidded, skidding', kind: 'state', actor: { skid: true } },
  ...(['first-shot', 'second-shot', 'third-shot'] as const).map((sustained, i): Word => ({ say: SHOTS_RUNNING[i] ?? sustained, set: { sustained } })),
  { say: say.SMOKE, suggests: { smoke: 1 }, not: { smoke: 0 } },
  { say: BAD_SURFACE, kind: 'state', actor: { 'bad-surface': true } },
];

export const SUM = defineSum({
  tool: TO_HIT,
  name: 'to-hit',
  parties: { actor: 'The attacker', receiver: 'The target' },
  fields,
  terms,
  measures: [
    ...SHOT_MEASURES,
    { key: 'smoke-inches', after: 'of smoke', mustBeNamed: true },
    { key: 'number', before: 'hits on, to hit number', mustBeNamed: true },
  ],
  metersPer: METERS_PER,
  notAbout: say.NOT_TO_HIT,
  isAsked: (heard) =>
    isShot(heard.gave('weapon', 'number') || heard.said.attack === 'punch' || heard.said.attack === 'hand', heard),

  settle(values, isSaid) {
    const { body, target } = values;
    const isEndOn = values['target-arc'] !== 'side';
    const vehicle = !isSaid('target') && (isSaid('body') || isEndOn) && (isEndOn ? (`${body}-end` as const) : body);
    const aim = isSaid('part') ? values.part : values['at-tire'] ? tireOf(values) : vehicle;
    return {
      ...(aim && aim !== target && { target: aim }),
      ...(isSaid('body') && aim === target && { target }),
      ...(isSaid('number') && !isSaid('weapon') && { weapon: 'other' as const }),
      ...(isSaid('smoke-inches') && { smoke: values['smoke-inches'] * 2 }),
      ...visibilityOf(values, isSaid),
    };
  },

  needs({ attack }, isSaid) {
    if (attack === 'punch' || isSaid('number')) return false;
    if (attack === 'hand') return { question: 'What does that weapon hit on? Add “hits on 7”, or its own number.' };
    return !isSaid('weapon') && { question: 'Which weapon? Add its name.' };
  },

  assumes: ({ attack }) => [
    'attack',
    attack !== 'punch' && 'inches',
    'target',
    'target-arc',
    'own-arc',
    'target-mph',
    'own-mph',
    ['no skill bonus', 'skill'],
    ['clear weather', 'visibility', 'smoke'],
  ],

  tell: {
    attack: ({ attack }) =>
      ({ mounted: 'mounted on a suit', punch: 'punch', hand: 'hand weapon', outside: 'attacker in no suit' })[attack],
    weapon: (values) => weaponIn(values).name,
    target: ({ target }) =>
      `target: ${(isSuitTarget(target) ? SUIT_TARGETS[target] : isTire(target) ? TIRE_TARGETS[target] : TARGETS[target]).label.toLowerCase()}`,
    'target-arc': (values) => `from its ${values['target-arc']}`,
    'own-arc': (values) => `target in your ${values['own-arc']} arc`,
    sustained: ({ sustained }) => `${sustained.replace('-', ' ')} in a row`,
  },

  work(values) {
    const worked = suitToHit(shotFrom(values));
    const { damage } = weaponIn(values);
    return {
      headline: worked.whyNot === 'Out of range' ? worked.whyNot : headlineOf(worked),
      detail: `Roll 2d6${damage ? ` · damage ${fullDiceText(damage)}` : ''}`,
    };
  },
});
