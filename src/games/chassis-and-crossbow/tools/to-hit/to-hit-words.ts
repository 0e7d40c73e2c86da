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
import { sizeOf } from '../../rules/bodywork';
import { damageText } from '../../rules/damage';
import { SAMPLES } from '../../rules/printed-samples';
import { resolveShot } from '../../rules/shot';
import { WEAPONS, type WeaponId } from '../../rules/weapons';
import { shotFrom, TO_HIT } from './to-hit-fields';

const fields = { ...TO_HIT.fields, ...PARTS };
type Word = Term<typeof fields>;

const NAMES: Readonly<Partial<Record<WeaponId, string>>> = {
  ...WEAPON_NAMES,
  crossbow: 'cross bow, xbow',
  'av-crossbow': 'anti vehicle crossbow, anti vehicular crossbow, av xbow',
  'submachine-gun': 'smg, sub machine gun',
  'heavy-pistol': 'pistol',
  'light-pistol': 'pistol',
  molotov: 'molotov cocktail',
  'rr-tripod': 'tripod rr, tripod recoilless rifle',
  'mg-tripod': 'tripod mg, tripod machine gun',
  'bowie-knife': 'knife',
  'baseball-bat': 'bat',
  'cycle-chain': 'chain',
  'heavy-chain': 'chain',
  fists: 'punch, punching',
};

// prettier-ignore
const terms: Word[] = [
  ...(Object.keys(WEAPONS) as WeaponId[]).map((weapon): Word => ({
    say: [WEAPONS[weapon].name, NAMES[weapon]].filter(Boolean).join(', '), kind: 'weapon', set: { weapon },
  })),
  ...SHOT_TERMS,
  ...Object.values(SAMPLES).map((sample): Word => ({ say: sample.name, kind: 'party', actor: {}, receiver: { body: sizeOf(sample) } })),
  ...arcTerms<typeof fields>((side) => ({ side }), (arc) => ({ arc })),
  { say: 'swing, swinging, stab, stabbing', kind: 'verb' },
  { say: say.PERSON, kind: 'party', actor: { role: 'pedestrian' }, receiver: { target: 'pedestrian' } },
  { say: 'prone pedestrian, prone man, prone guy, prone person', kind: 'party', receiver: { target: 'prone' } },
  { say: 'prone, lying down', kind: 'state', receiver: { target: 'prone' } },
  { say: 'building', kind: 'party', receiver: { target: 'building' } },
  { say: 'ground', kind: 'party', receiver: { target: 'ground' } },
  ...(['driver', 'gunner', 'passenger'] as const).map((role): Word => ({ say: role, kind: 'party', actor: { role }, receiver: { occupant: true } })),
  { say: 'rider, occupant', kind: 'party', receiver: { occupant: true } },
  { say: 'biker, cyclist', kind: 'party', receiver: { body: 'cycle' } },
  { say: 'on foot', kind: 'state', actor: { role: 'pedestrian' }, receiver: { target: 'pedestrian' } },
  { say: 'articulated, articulated mount', actor: { mount: 'articulated' }, not: { mount: 'none' } },
  { say: 'ring, ring mount, ring mounted', actor: { mount: 'ring' }, not: { mount: 'none' } },
  { say: 'fixed, hand held, handheld', actor: { mount: 'none' } },
  { say: 'thrust', set: { pike: 'thrust' } },
  { say: 'set, set against a charge', set: { pike: 'set' } },
  { say: 'charge, charging', set: { pike: 'charge' } },
  ...(['first', 'second', 'third'] as const).map((shot, i): Word => ({ say: SHOTS_RUNNING[i] ?? shot, set: { shot } })),
  { say: say.SMOKE, suggests: { smoke: 0.5 }, not: { smoke: 0 } },
  { say: BAD_SURFACE, kind: 'state', actor: { oil: true } },
  { say: 'braced, bracing', kind: 'state', actor: { braced: true } },
  ...(['slight', 'bad', 'wild'] as const).map((crash): Word => ({
    say: 'skid, skidding, skidded, fishtail, fishtailing, fishtailed', kind: 'state', actor: { crash }, not: { crash: 'none' },
  })),
];

export const SUM = defineSum({
  tool: TO_HIT,
  name: 'to-hit',
  parties: { actor: 'The shooter', receiver: 'The target' },
  fields,
  terms,
  measures: [
    ...SHOT_MEASURES,
    { key: 'smoke', after: 'of smoke', mustBeNamed: true },
    { key: 'collision-mph', before: 'collision speed', mustBeNamed: true },
  ],
  metersPer: METERS_PER,
  notAbout: say.NOT_TO_HIT,
  isAsked: (heard) => isShot(heard.gave('weapon'), heard),

  settle(values, isSaid) {
    const aim = values['at-tire'] ? tireOf(values) : isSaid('body') && !isSaid('target') && values.body;
    return { ...(aim && { target: aim }), ...visibilityOf(values, isSaid) };
  },

  needs: (_, isSaid) => !isSaid('weapon') && { question: 'Which weapon? Add its name.' },

  assumes({ weapon, pike }) {
    const isFired = WEAPONS[weapon].kind !== 'melee';
    return [
      isFired && 'inches',
      'target',
      'side',
      'arc',
      'target-mph',
      'own-mph',
      isFired && 'role',
      isFired && 'mount',
      weapon === 'pike' && 'pike',
      weapon === 'pike' && pike === 'charge' && 'collision-mph',
      ['no skill bonus', 'skill'],
      ['clear weather', 'visibility', 'smoke'],
    ];
  },

  tell: {
    weapon: ({ weapon }) => WEAPONS[weapon].name,
    side: ({ side }) => `target’s ${side}`,
    arc: ({ arc }) => `target ${{ front: 'ahead', side: 'beside you', back: 'behind you' }[arc]}`,
    role: ({ role }) => `${role} fires`,
    mount: ({ mount }) => `${mount === 'none' ? 'no' : mount} mount`,
    shot: ({ shot }) => `${shot} shot in a row`,
  },

  work(values, choices) {
    const result = resolveShot(shotFrom(values), choices);
    if (result.refusal) return { refusal: result.refusal };
    return { headline: headlineOf(result), detail: `Roll 2d6 · damage ${damageText(result.damage)}` };
  },
});
