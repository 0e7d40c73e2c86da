import { AIMED_WEAPON_IDS, isAimedWeapon, WEAPON_OPTIONS } from '../combat/aimed-weapons';
import { SPECIAL_AMMO } from '../combat/ammunition';
import { hasTurret, mounted, type WeaponEntry, type WeaponId } from '../design/design';
import { DESIGN_FIELDS, MOST } from '../design/design-fields';
import { DROPPED_WEAPON_IDS } from '../combat/dropped-weapons';
import { TURRET_IDS } from '../design/parts/equipment';
import { aimedWeaponOf, weaponOf } from '../design/parts/mounted-weapons';
import { ARCS, MOUNTS } from '../vehicle/sides';
import { COUNTS, figure, IS, loosely, part, WHOLE, type Part, type Term } from './part';
import { sideList, sideWords } from './read-equipment';
import { appended, checkHits, Unusable, within, type Reading } from './reading';

type Load = Pick<WeaponEntry, 'shots' | 'specialShots'>;

interface Found {
  code: WeaponId;
  kind: string;
  caliber: string;
  thing: WeaponId;
  count: string;
  where: string;
  /** Whether `where` is a label, as in “Left: MG30, R45”, and so holds for the weapons after it too. */
  isLabel: true;
  hits: string;
  loads: string;
  /** The code of an option or of special ammunition. */
  extra: string;
  link: 'all' | 'previous';
  pairs: string;
}

const WEAPON_IDS = [...AIMED_WEAPON_IDS, ...DROPPED_WEAPON_IDS];
const CALIBER = /\d+ mm|\.\d+/;
const kindOf = (id: WeaponId): string => weaponOf(id).name.replace(CALIBER, '').trim();
const caliberOf = (id: WeaponId): string | undefined => CALIBER.exec(weaponOf(id).name)?.[0];

/** A weapon's code, kind and caliber each narrow down which it is, until one is left. */
function narrowing(words: string, facts: Partial<Pick<Found, 'code' | 'kind' | 'caliber'>>): Term<Found> {
  return [
    `(?:${words})(?:'?s)?`,
    (_, found) => {
      const { code, kind, caliber } = { ...found, ...facts };
      const ids = WEAPON_IDS.filter(
        (id) => (code ?? id) === id && (!kind || kind === kindOf(id)) && (!caliber || caliber === caliberOf(id)),
      );
      const isKnown = ids.length === 1 && Boolean(code ?? kind) && !found.thing;
      return ids.length > 0 && { ...facts, ...(isKnown && { thing: ids[0] }) };
    },
  ];
}

const KIND_WORDS: Readonly<Record<string, string>> = {
  Smokescreen: 'smoke screen',
  'Gatling machine gun': 'gatling(?: machine)?(?: gun)?',
};

const NAMES = WEAPON_IDS.flatMap((id) => {
  const { code } = weaponOf(id);
  const [kind, caliber] = [kindOf(id), caliberOf(id)];
  const inches = caliber?.startsWith('.') && caliber.slice(1).replace('223', '223?');
  const kindWords = (KIND_WORDS[kind] ?? kind) + (inches ? `|${code.replace(/\d+/, '')}` : '');
  const caliberWords = inches ? `\\.?${inches}[ -]?cal(?:iber|ibre)?|\\.${inches}` : caliber && loosely(caliber);
  return [
    // Alone, these two letters are acceleration and left.
    narrowing(`(?!(?:ac|l)\\W*$)${loosely(code.replace(/\d+/, ' $&'))}`, code === kind ? { kind } : { code: id }),
    narrowing(loosely(kindWords), { kind }),
    ...(caliberWords ? [narrowing(caliberWords, { caliber })] : []),
  ];
});

const EXTRAS = [...Object.values(WEAPON_OPTIONS), ...Object.values(SPECIAL_AMMO)];
const extraWords = ({ code, name }: { code: string; name: string }): string =>
  `(?:${name.replace(/ mine$/, '(?: mine)?')}|${code})s?`;

const UNIT = '(?:shots?|rounds?|rds|seconds?|mines?|ammo)';
const LOAD = `${WHOLE}(?: ?(?:${UNIT}|each|of|regular|normal|standard|${loosely(EXTRAS.map(extraWords).join('|'))})\\b){0,4}`;
const LOADS = `(${LOAD}(?: ?(?:[,+|/]|and) ?${LOAD}){0,99})`;

/** One weapon's share of "(12 regular, 12 AP|20)". */
function readLoad(text: string, weapon: WeaponId, isAllSpecial: boolean): Load {
  const { code, specialAmmo } = weaponOf(weapon);
  const load = { shots: 0, specialShots: 0 };
  for (const [listed, shots] of text.matchAll(new RegExp(LOAD, 'gi'))) {
    const kind = EXTRAS.find((extra) => new RegExp(`[\\d ]${loosely(extraWords(extra))}\\b`, 'i').test(listed));
    if (kind && kind.code !== (specialAmmo && SPECIAL_AMMO[specialAmmo].code))
      throw new Unusable(`“${listed}” is not ammunition for the ${code}.`);
    const key = kind || (isAllSpecial && !/regular|normal|standard/i.test(listed)) ? 'specialShots' : 'shots';
    load[key] = within(DESIGN_FIELDS.shots, load[key] + within(DESIGN_FIELDS.shots, shots));
  }
  return load;
}

/** Neighbors that are alike become one entry. */
function gather(singles: readonly WeaponEntry[]): WeaponEntry[] {
  const entries: WeaponEntry[] = [];
  for (const single of singles) {
    const last = entries.at(-1);
    if (last?.mount === single.mount && last.shots === single.shots && last.specialShots === single.specialShots)
      entries.splice(-1, 1, { ...last, count: last.count + 1 });
    else entries.push(single);
  }
  return entries;
}

function linked(entries: readonly WeaponEntry[], count: number, { link, pairs }: Partial<Found>): WeaponEntry[] {
  if (pairs && (entries.length > 1 || Number(pairs) !== Math.floor(count / 2)))
    throw new Unusable('Linked pairs must take in all of these weapons, on one mount and loaded alike.');
  if (pairs) return entries.map((entry) => ({ ...entry, link: 'pairs' }));
  return entries.map((entry, i) => (link ? { ...entry, link: i || count === 1 ? 'previous' : link } : entry));
}

function readWeapon(weapon: WeaponId, found: Partial<Found>, reading: Reading): void {
  const { design } = reading;
  const { code, hits, ammo, specialAmmo } = weaponOf(weapon);
  const option = aimedWeaponOf(weapon)?.options?.find((id) => WEAPON_OPTIONS[id].code === found.extra);
  const isAllSpecial = specialAmmo !== undefined && SPECIAL_AMMO[specialAmmo].code === found.extra;
  if (found.extra && !option && !isAllSpecial) throw new Unusable(`The ${code} cannot take ${found.extra}.`);

  const where: string[] = sideWords(found.where ?? '').match(/\w+/g) ?? [];
  const turret = TURRET_IDS.find((id) => where.includes(id)) ?? design.turret;
  if (turret !== design.turret && hasTurret(design)) throw new Unusable('A car has only one turret.');
  const named = where.flatMap((word) => MOUNTS.filter((mount) => mount === word));
  if (named.length) reading.labelledMount = found.isLabel && named[0];
  const mounts = named.length ? named : [reading.labelledMount ?? (isAimedWeapon(weapon) ? 'front' : 'back')];
  const loads = found.loads?.split(/[|/]/).map((each) => readLoad(each, weapon, isAllSpecial)) ?? [];
  const count = within(DESIGN_FIELDS.count, found.count ?? mounts.length);
  if (count % mounts.length || (loads.length > 1 && loads.length !== count))
    throw new Unusable('The number of weapons does not fit their mounts or their ammunition.');
  const singles = Array.from({ length: count }, (_, i) => {
    const mount = mounts[Math.floor((i * mounts.length) / count)] ?? 'front';
    return mounted(weapon, mount, 0, { option: option ?? 'none', ...(ammo && (loads[i] ?? loads[0])) });
  });
  design.weapons = appended(design.weapons, linked(gather(singles), count, found), MOST.weapons);
  design.turret = turret;

  checkHits(found.hits, hits, code, reading);
  const builtIn = aimedWeaponOf(weapon)?.builtInShots;
  const isShared = ammo && count > 1 && loads.length === 1 && !/each/i.test(found.loads ?? '');
  const assumed = [
    count === 1 &&
      found.link === 'all' &&
      `The ${code}’s link has no partner named, so it joins the weapon listed before it, if there is one.`,
    !named.length && `The ${code} has no mount listed, so it went on the ${mounts[0]}.`,
    ammo && !loads.length && `The ${code} has no ammunition listed, so it has none.`,
    isShared && `(${found.loads}) was read as the ammunition of each ${code}.`,
    builtIn &&
      loads.some(({ shots }) => shots !== builtIn) &&
      `The ${code} takes no ammunition, so (${found.loads}) was left out.`,
  ];
  reading.assumed.push(...assumed.filter((each) => typeof each === 'string'));
}

const WHERE = sideList(
  '(?:one )?(?:(?:in|on|out) (?:an? |the )?)?(?:front|forward|fwd(?= ?\\(\\d)|left|right|back|rear|(?:hidden |luggage )?turret)',
);

const WEAPON = part<Found>({
  terms: [
    ...NAMES,
    ...EXTRAS.map((extra) => [`${extraWords(extra)}(?: ammo)?`, { extra: extra.code }] as const),
    ...COUNTS,
    figure('where', WHERE),
    [`${WHERE}:`, ([where], { thing }) => !thing && { where, isLabel: true }],
    ['turreted', { where: 'turret' }],
    [
      '([flrb])(?! ?\\d)',
      ([letter = ''], { thing }) => !!thing && { where: ARCS.find((arc) => arc[0] === letter.toLowerCase()) },
    ],
    ['side|mount|weapon(?!\\W*\\d)', {}],
    figure('hits', '\\[ ?(\\d{1,9}) ?\\]|[[(]?(\\d{1,9}) hits?(?: each)?'),
    figure('pairs', '\\(?(\\d{1,9}) linked pairs?'),
    ['link(?:ed|s)?', { link: 'all' }],
    ['linked to (?:the )?previous', { link: 'previous' }],
    figure('loads', `\\( ?${LOADS}(?= ?[,;)])|${UNIT}${IS}${LOADS}`),
    // Outside brackets, shots must be told from a count: “2 WP R45s”.
    [LOADS, ([loads = ''], { thing }) => (thing ? /[a-z]/i : new RegExp(UNIT, 'i')).test(loads) && { loads }],
  ],
  isNamed: ({ code, kind }) => Boolean(code ?? kind),
  isSure: ({ where, loads }) => Boolean(where ?? loads),
  read(found, reading) {
    if (found.thing) return readWeapon(found.thing, found, reading);
    const codes = WEAPON_IDS.filter((id) => kindOf(id) === found.kind).map((id) => weaponOf(id).code);
    throw new Unusable(`Say which: ${codes.join(' or ')}.`);
  },
});

const TURRET_AMMO = part<{ noun: true }>({
  terms: [['ammo in (?:the )?turret', { noun: true }]],
  isNamed: ({ noun }) => Boolean(noun),
  read(_, { design }) {
    if (!hasTurret(design)) throw new Unusable('It needs a weapon in a turret listed before it.');
    design.ammoInTurret = true;
  },
});

export const WEAPON_PARTS: readonly Part[] = [WEAPON, TURRET_AMMO];
