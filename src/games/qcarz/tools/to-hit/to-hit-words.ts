import { diceText, fullDiceText } from '@/core/dice';
import { choiceField, optionsFrom } from '@/core/fields';
import { figure } from '@/core/format';
import { percentText } from '@/core/odds';
import { readingOf, type Choices } from '@/core/switches';
import * as say from '@/search/sum/english';
import { defineSum, type Term } from '@/search/sum/words';
import { FIREARM_IDS, FIREARMS, LOAD_NAMES, type FirearmId, type Load } from '../../rules/combat/firearms';
import { AIMING, CALLED_SHOTS, TO_HIT_DICE, toHit, type ToHit } from '../../rules/combat/to-hit';
import { AIMING_ROUNDS, COMPUTERS, TARGETS } from '../../rules/combat/to-hit-modifiers';
import { PROFILES } from '../../rules/design/parts/body-style';
import { NAMED_VEHICLES } from '../vehicle-names';
import { readCombatant } from './combatant';
import { shotOf, TO_HIT, type ShotValues } from './shot-inputs';

const fields = {
  ...TO_HIT.fields,
  part: choiceField({
    label: 'Aim at',
    options: optionsFrom({ body: 'Body', wheel: 'Wheel', turret: 'Turret' }),
    default: 'body',
  }),
};
type Word = Term<typeof fields>;

const MG = 'mg, machine gun, machinegun';
const GATLING = 'gmg, gatling, gatling gun, gatling machine gun, gatling mg, minigun';
const ROCKET = 'rocket, missile, rocket launcher';
const FLAMER = 'flamethrower, flame thrower, flamer';

/** A family's names alone, and with a caliber on either side. */
const sized = (names: string, calibers: string): string =>
  names
    .split(', ')
    .flatMap((name) => [name, ...calibers.split(', ').flatMap((size) => [`${name} ${size}`, `${size} ${name}`])])
    .join(', ');
const caliber = (hundredths: number): string =>
  [hundredths, `.${hundredths}`].flatMap((size) => [`${size} cal`, `${size} caliber`, `${size} calibre`]).join(', ');
const graded = (grade: string): string => FLAMER.replace(/^|(?<=, )/g, `${grade} `);
const gun = (names: string, hundredths: number): string =>
  `${sized(names, `.${hundredths}, ${caliber(hundredths)}`)}, ${names.replace(/$|(?=,)/g, ` ${hundredths}`)}`;
const bore = (names: string, mm: number): string =>
  `${sized(names, `${mm} mm`)}, ${names.replace(/$|(?=,)/g, ` ${mm}`)}`;

/** Beside each weapon's code and name. */
const WEAPON_NAMES: Readonly<Partial<Record<FirearmId, string>>> = {
  mg22: `${gun(MG, 22)}, ${gun(MG, 223)}, ${caliber(22)}, .223`,
  mg30: `${gun(MG, 30)}, ${caliber(30)}`,
  mg50: `${gun(MG, 50)}, ${caliber(50)}`,
  cg5: `${gun('chain gun, chaingun', 50)}, cg, cg 50`,
  ac: bore('autocannon, auto cannon', 20),
  gmg30: gun(GATLING, 30),
  gmg50: gun(GATLING, 50),
  atg: `${bore('anti tank gun, antitank gun', 20)}, anti tank, antitank`,
  c35: `${bore('cannon', 35)}, 35 mm`,
  c60: bore('cannon', 60),
  l: 'medium laser, regular laser, lazer',
  lft: `${graded('light')}, light ft`,
  ft: FLAMER,
  hft: `${graded('heavy')}, heavy ft`,
  gl: `${bore('grenade launcher', 40)}, launcher`,
  mortar: bore('mortar', 80),
  r45: bore(ROCKET, 45),
  r60: bore(ROCKET, 60),
  r89: bore(ROCKET, 89),
  r120: `${bore(ROCKET, 120)}, r one twenty`,
  'tank-gun': '120 mm cannon',
  pistol: 'handgun, revolver',
  grenade: 'hand grenade',
  'hand-gl': 'handheld grenade launcher, hand held grenade launcher',
  avr: 'anti vehicle rocket, bazooka',
};

const LOADS: Readonly<Record<Load, string>> = {
  regular: 'regular ammo, normal ammo',
  shd: 'shd, shd ammo, super high density',
  ap: 'ap, ap ammo, ap round, armor piercing, armour piercing',
  incendiary: 'incendiary, incendiary ammo, incendiary round',
  wp: 'wp, white phosphorus, white phosphorous',
  pur: 'pur, pop up, popup',
  otrs: 'otrs, optical target recognition, guided',
  infrared: 'infrared, infra red, ir',
};

function namesOf(weapon: FirearmId): string {
  const { code, name } = FIREARMS[weapon];
  // The incendiary grenade's short name is also a kind of ammunition.
  return [weapon, code !== LOAD_NAMES.incendiary && code, name, WEAPON_NAMES[weapon]].filter(Boolean).join(', ');
}

const vehicles = NAMED_VEHICLES.map(({ id, say: names, vehicle: { size, cf }, designed }): Word => {
  if (designed) return { say: names, kind: 'party', actor: { shooter: id }, receiver: { target: id } };
  return {
    say: names,
    kind: 'party',
    actor: {},
    receiver: { at: size },
    suggests: size === 'car' ? { 'target-cf': cf } : {},
  };
});

const aimingFor = (rounds: number): string =>
  ['aimed', 'aiming', 'aim'].flatMap((verb) => [`${verb} for ${rounds} rounds`, `${verb} ${rounds} rounds`]).join(', ');
const skidOf = (points: number): string =>
  [points, -points, `minus ${points}`]
    .flatMap((n) => [`skid ${n}`, `skid penalty ${n}`, `${n} skid`, `skidding ${n}`])
    .join(', ');

// prettier-ignore
const terms: Word[] = [
  ...FIREARM_IDS.map((weapon): Word => ({ say: namesOf(weapon), kind: 'weapon', set: { weapon } })),
  ...(Object.keys(LOADS) as Load[]).map((load): Word => ({ say: LOADS[load], set: { load }, not: { load: 'regular' } })),
  ...vehicles,
  { say: say.CAR, kind: 'party', actor: {}, receiver: {} },
  { say: say.ANYONE, kind: 'party', actor: {}, receiver: { at: 'car' } },
  { say: 'on foot', kind: 'state', actor: {}, receiver: { at: 'person' } },
  { say: say.BOTH_STOPPED, set: { 'own-mph': 0, 'target-mph': 0 } },
  { say: 'truck, bus, large vehicle, larger vehicle', kind: 'party', actor: {}, receiver: { at: 'large' } },
  { say: 'building, house', kind: 'party', receiver: { at: 'building' }, suggests: { 'target-mph': 0 } },
  { say: say.SHOOT, kind: 'verb' },
  { say: say.TO_HIT, kind: 'verb' },
  { say: 'aimed at, aiming at', kind: 'verb', set: { aimed: true } },
  { say: 'aimed at, aiming at', kind: 'verb', set: { aimed: false } },
  { say: 'lob, lobbing, lobbed, indirect, indirect fire', kind: 'verb', set: { lobbed: true } },
  { say: say.POINT_BLANK, set: { yards: 2 } },
  { say: say.STOPPED, kind: 'state', actor: { 'own-mph': 0 }, receiver: { 'target-mph': 0 } },
  { say: say.FRONT, kind: 'place', receiver: { side: 'front' } },
  { say: say.BACK, kind: 'place', receiver: { side: 'back' } },
  { say: 'left, l side, left side, left hand side, left flank', kind: 'place', receiver: { side: 'left' } },
  { say: 'right, r side, right side, right hand side, right flank', kind: 'place', receiver: { side: 'right' } },
  { say: `${say.SIDE}, driver side, passenger side`, kind: 'place', receiver: {}, suggests: { side: 'left' } },
  { say: 'top, top side, roof, from above, overhead', kind: 'place', receiver: { side: 'top' } },
  { say: `${say.TIRE}, front tire, front wheel, back tire, back wheel, rear tire, rear wheel`, kind: 'place', receiver: { part: 'wheel' } },
  { say: 'turret', kind: 'place', receiver: { part: 'turret' } },
  { say: say.IN_A_TURRET },
  { say: 'low profile, low', receiver: { profile: 'low' }, not: { profile: 'standard' } },
  { say: 'very low profile, very low', receiver: { profile: 'very-low' } },
  { say: 'high profile', receiver: { profile: 'high' }, not: { profile: 'standard' } },
  { say: 'standard profile, normal profile', receiver: { profile: 'standard' } },
  { say: 'computer, targeting computer, targetting computer, target computer, standard computer, tc, comp', actor: { computer: 'standard' }, not: { computer: 'none' } },
  { say: 'ai, a i, ai computer, ai targeting, ai targeting computer, ai tc', actor: { computer: 'ai' }, not: { computer: 'none' } },
  { say: say.SMOKE, set: { smoke: true } },
  { say: `${say.RAIN}, heavy rain, pouring, storm`, set: { rain: true } },
  { say: 'stopped raining, rain stopped, dry', set: { rain: false } },
  { say: `${say.DARK}, mist, misty`, set: { dark: true } },
  { say: say.DAY, suggests: { dark: false } },
  { say: say.CLEAR, suggests: { rain: false, dark: false } },
  { say: `aimed, aiming, aim, after aiming, aimed shot, took aim, ${aimingFor(AIMING_ROUNDS)}`, actor: { aimed: true } },
  { say: `unaimed, snap shot, ${aimingFor(1)}, ${aimingFor(2)}, aimed for a round`, actor: { aimed: false } },
  { say: 'wounded, hurt, injured', kind: 'state', actor: { wounded: true } },
  { say: 'paint, painted, paint cloud, paint on the glass, paint on the windshield', kind: 'state', actor: { painted: true } },
  { say: 'officer down, cop down', set: { police: true } },
  ...[1, 2, 3].map((points): Word => ({ say: `skid, skidding, skidded, ${skidOf(points)}`, kind: 'state', actor: { skid: -points }, not: { skid: 0 } })),
];

const resultOf = (values: ShotValues, choices: Choices): ToHit =>
  toHit(shotOf(values), { calledShots: readingOf(CALLED_SHOTS, choices), aiming: readingOf(AIMING, choices) });

function headlineOf({ verdict, needed, chance }: ToHit): string {
  if (verdict === 'out-of-range') return 'Out of range';
  if (verdict === 'cannot-hit') return `Cannot hit: needs ${figure(needed.value)}`;
  return `${verdict === 'cannot-miss' ? 'Cannot miss: ' : ''}${needed.value} or less, ${percentText(chance)}`;
}

export const SUM = defineSum({
  tool: TO_HIT,
  name: 'to-hit',
  parties: { actor: 'The shooter', receiver: 'The target' },
  fields,
  terms,
  measures: [
    { key: 'yards', bareFrom: 0 },
    { key: { actor: 'own-mph', receiver: 'target-mph' }, bareFrom: 0 },
    { key: 'target-cf' },
  ],
  notAbout: `${say.NOT_TO_HIT}, acceleration`,

  isAsked({ gave, named, has, said }) {
    // "AC 12" is an acceleration.
    const hasFigure = (said.weapon === 'ac' && !has('verb') ? named : gave)('yards', 'target-mph', 'own-mph');
    if (gave('weapon')) return hasFigure;
    return named('yards') && (has('verb') || gave('shooter') || named('target-mph'));
  },

  settle({ part, at, weapon, shooter }, isSaid) {
    const { load } = readCombatant(shooter)?.armaments.find((each) => each.weapon === weapon) ?? {};
    return {
      ...(part !== 'body' && { at: part === 'wheel' && at === 'bike' ? ('bike-wheel' as const) : part }),
      ...(isSaid('weapon') && !isSaid('load') && load && load !== 'regular' && { load }),
    };
  },

  needs({ shooter }, isSaid) {
    const carried = readCombatant(shooter)?.armaments ?? [];
    const weapons = [...new Set(carried.map(({ weapon }) => weapon))];
    if (isSaid('weapon') || weapons.length === 1) return false;
    if (!weapons.length) return { question: 'Which weapon? Add its name or code.' };
    return { question: 'Which weapon?', options: weapons.map((weapon) => [FIREARMS[weapon].name, { weapon }]) };
  },

  assumes: ({ at, weapon, shooter }) => [
    !!shooter && 'weapon',
    'yards',
    'side',
    'target-mph',
    at === 'car' && 'target-cf',
    at === 'car' && 'profile',
    'own-mph',
    !FIREARMS[weapon].isHandHeld && 'computer',
    ['clear weather', 'smoke', 'rain', 'dark'],
  ],

  tell: {
    weapon: ({ weapon }) => (FIREARMS[weapon].code.length > 2 ? FIREARMS[weapon].code : FIREARMS[weapon].name),
    load: ({ load }) => (load === 'regular' ? 'regular ammunition' : LOAD_NAMES[load]),
    side: ({ side }) => `target’s ${side}`,
    at: ({ at }) => `at a ${TARGETS[at].name.toLowerCase()}`,
    'target-cf': (values) => `${figure(values['target-cf'])} cf`,
    profile: ({ profile }) => `${PROFILES[profile].name.toLowerCase()} profile`,
    computer: ({ computer }) => (computer === 'none' ? 'no computer' : COMPUTERS[computer].name.replace(/^C/, 'c')),
    aimed: ({ aimed }) => (aimed ? `aimed for ${AIMING_ROUNDS} rounds` : 'no aiming bonus'),
    wounded: ({ wounded }) => `shooter ${wounded ? '' : 'not '}wounded`,
    shooter: ({ shooter }) => `from the ${readCombatant(shooter)?.name}`,
    target: ({ target }) => `at the ${readCombatant(target)?.name}`,
  },

  work(values, choices, said) {
    const result = resultOf(values, choices);
    const { code, maxYards = 0, loads, topModifier, isHandHeld } = FIREARMS[values.weapon];
    const sideOn = resultOf({ ...values, side: 'left' }, choices);
    const isSideVital = !said.side && headlineOf(sideOn) !== headlineOf(result);
    return {
      headline: headlineOf(result),
      detail:
        result.verdict === 'out-of-range'
          ? `It reaches ${figure(maxYards)} yd.`
          : `Roll ${fullDiceText(TO_HIT_DICE)} · damage ${diceText(result.payload.damage)}`,
      remarks: [
        isSideVital && `From the side, it needs ${figure(sideOn.needed.value)}.`,
        !loads.includes(values.load) && `The ${code} cannot take that ammunition or option, so it is not counted.`,
        values.lobbed && !topModifier && `The ${code} cannot be lobbed, so that is not counted.`,
        !!isHandHeld && !!said.computer && values.computer !== 'none' && 'A computer does not help a hand weapon.',
      ],
    };
  },
});
