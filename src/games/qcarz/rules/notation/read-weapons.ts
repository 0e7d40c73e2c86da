import { AIMED_WEAPON_IDS, isAimedWeapon, WEAPON_OPTIONS } from '../combat/aimed-weapons';
import { SPECIAL_AMMO } from '../combat/ammunition';
import { hasTurret, mounted, type WeaponEntry, type WeaponId } from '../design/design';
import { DESIGN_FIELDS, MOST } from '../design/design-fields';
import { DROPPED_WEAPON_IDS } from '../combat/dropped-weapons';
import { TURRET_IDS } from '../design/parts/equipment';
import { aimedWeaponOf, weaponOf } from '../design/parts/mounted-weapons';
import { MOUNTS, type Mount } from '../vehicle/sides';
import { appended, checkHits, clause, COUNT, loosely, Unusable, within, type Clause, type Reading } from './reading';

type Load = Pick<WeaponEntry, 'shots' | 'specialShots'>;

const spellings = ({ code, name }: { code: string; name: string }): string =>
  loosely(`${name.replace(/ mine$/, '(?: mine)?')}|${code.replace(/(?<=\D)(?=\d)/, ' ')}`);

const EXTRAS = [...Object.values(WEAPON_OPTIONS), ...Object.values(SPECIAL_AMMO)];
const EXTRA = `(?:${EXTRAS.map(spellings).join('|')})s?\\b`;
const MOUNT = `(?:(?:in|on) (?:an? |the )?)?(?:front|left|right|back|rear|(?:hidden |luggage )?turret)\\b`;
const TO_PREVIOUS = 'linked to (?:the )?previous';

/** What may follow a weapon's name, in any order. */
const AFTER = [
  ` ?\\[[^[\\]]{1,20}\\]`,
  ` ?\\([^()]{1,900}\\)`,
  ` ${MOUNT}(?:(?:,? and |, ?| ?[&/] ?)${MOUNT}(?! collision))*`,
  ` (?:w/ ?|with )?(?:${EXTRA}(?: ammo)?|${TO_PREVIOUS}|link(?:ed|s)?\\b(?! to))`,
].join('|');

const has = (text: string, pattern: string): boolean => new RegExp(`\\b(?:${pattern})s?\\b`, 'i').test(text);

/** One weapon's share of "(12 regular, 12 AP|20)". */
function readLoad(text: string, weapon: WeaponId, isAllSpecial: boolean): Load {
  const { code, specialAmmo } = weaponOf(weapon);
  const load = { shots: 0, specialShots: 0 };
  for (const part of text.replace(/(?<=\b\d),(?=\d{3}\b)/g, '').split(/[,+]|\band\b/i)) {
    const [, shots, kind = ''] =
      /^(\d+) ?(.*)$/.exec(part.replace(/\b(shots?|rounds?|seconds?|each)\b/gi, '').trim()) ?? [];
    const isSpecial = specialAmmo && new RegExp(`^(?:${spellings(SPECIAL_AMMO[specialAmmo])})s?$`, 'i').test(kind);
    if (!shots || !(isSpecial || /^(regular|normal|standard|)$/i.test(kind)))
      throw new Unusable(`“${part.trim()}” is not ammunition for the ${code}.`);
    const key = isSpecial || (isAllSpecial && !kind) ? 'specialShots' : 'shots';
    load[key] = within(DESIGN_FIELDS.shots, load[key] + Number(shots));
  }
  return load;
}

function readMounts(text: string, { design }: Reading): Mount[] {
  const turret = TURRET_IDS.find((id) => has(text, id));
  if (turret && turret !== design.turret && hasTurret(design)) throw new Unusable('A car has only one turret.');
  design.turret = turret ?? design.turret;
  const named = text.toLowerCase().replaceAll('rear', 'back').match(/\w+/g) ?? [];
  return named.flatMap((word) => MOUNTS.filter((mount) => mount === word));
}

/** The weapon's option, and whether its ammunition is all special. */
function readExtras(text: string, weapon: WeaponId): { option: WeaponEntry['option']; isAllSpecial: boolean } {
  const { code, specialAmmo } = weaponOf(weapon);
  const option = aimedWeaponOf(weapon)?.options?.find((id) => has(text, spellings(WEAPON_OPTIONS[id])));
  const special = specialAmmo && SPECIAL_AMMO[specialAmmo];
  const taken = option ? WEAPON_OPTIONS[option] : special;
  const other = EXTRAS.find((extra) => extra.code !== taken?.code && has(text, spellings(extra)));
  if (other) throw new Unusable(`The ${code} cannot take ${other.code}${option ? ' as well' : ''}.`);
  return { option: option ?? 'none', isAllSpecial: special !== undefined && has(text, spellings(special)) };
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

function linked(entries: readonly WeaponEntry[], count: number, text: string, pairs?: string): WeaponEntry[] {
  if (pairs && (entries.length > 1 || Number.parseInt(pairs) !== Math.floor(count / 2)))
    throw new Unusable('Linked pairs must take in all of these weapons, on one mount and loaded alike.');
  if (pairs) return entries.map((entry) => ({ ...entry, link: 'pairs' }));
  if (!has(text, 'link|linked')) return [...entries];
  const joinsPrevious = has(text, TO_PREVIOUS) || count === 1;
  return entries.map((entry, i) => ({ ...entry, link: i || joinsPrevious ? 'previous' : 'all' }));
}

function readWeapon(
  weapon: WeaponId,
  [listedCount, before = '', after = '']: readonly (string | undefined)[],
  reading: Reading,
): void {
  const { code, hits, ammo } = weaponOf(weapon);
  const brackets = after.match(/\[.*?\]|\(.*?\)/g) ?? [];
  const text = `${before} ${after.replace(/\[.*?\]|\(.*?\)/g, ' ')}`;
  const listedHits = brackets.find((each) => /^\[ ?\d+ ?\]$|^. ?\d+ hits?( each)? ?.$/i.test(each));
  const pairs = brackets.find((each) => /^\( ?\d+ linked pairs? ?\)$/i.test(each));
  const [listedLoads, surplus] = brackets.filter((each) => each !== listedHits && each !== pairs);
  if (surplus) throw new Unusable('It has more brackets than hits, ammunition and links account for.');

  const { option, isAllSpecial } = readExtras(text, weapon);
  const named = readMounts(text, reading);
  const mounts = named.length ? named : [isAimedWeapon(weapon) ? ('front' as const) : ('back' as const)];
  const loads =
    listedLoads
      ?.slice(1, -1)
      .split(/[|/]/)
      .map((each) => readLoad(each, weapon, isAllSpecial)) ?? [];
  const count = within(DESIGN_FIELDS.count, listedCount ?? mounts.length);
  if (count % mounts.length || (loads.length > 1 && loads.length !== count))
    throw new Unusable('The number of weapons does not fit their mounts or their ammunition.');
  const builtIn = aimedWeaponOf(weapon)?.builtInShots;
  const singles = Array.from({ length: count }, (_, i) => {
    const mount = mounts[Math.floor((i * mounts.length) / count)] ?? 'front';
    return mounted(weapon, mount, 0, { option, ...(ammo && (loads[i] ?? loads[0])) });
  });
  const entries = linked(gather(singles), count, text, pairs?.slice(1));
  reading.design.weapons = appended(reading.design.weapons, entries, MOST.weapons);

  checkHits(listedHits?.match(/\d+/)?.[0], hits, code, reading);
  const assumed = [
    count === 1 &&
      entries[0]?.link === 'previous' &&
      !has(text, TO_PREVIOUS) &&
      `The ${code}’s link has no partner named, so it joins the weapon listed before it, if there is one.`,
    !named.length && `The ${code} has no mount listed, so it went on the ${mounts[0]}.`,
    ammo && !loads.length && `The ${code} has no ammunition listed, so it has none.`,
    ammo &&
      loads.length === 1 &&
      count > 1 &&
      !has(after, 'each') &&
      `${listedLoads} was read as the ammunition of each ${code}.`,
    builtIn &&
      loads.some(({ shots }) => shots !== builtIn) &&
      `The ${code} takes no ammunition, so ${listedLoads} was left out.`,
  ];
  reading.problems.push(...assumed.filter((problem) => typeof problem === 'string'));
}

const WEAPON_IDS = [...AIMED_WEAPON_IDS, ...DROPPED_WEAPON_IDS];
/** A group for each weapon. One pattern for them all is ready several times sooner than one for each. */
const NAMES = WEAPON_IDS.map((id) => `(${spellings(weaponOf(id))}${id === 'ac' ? '|autocannon' : ''})`).join('|');

export const WEAPON_CLAUSES: readonly Clause[] = [
  clause(
    `${COUNT}((?:(?:linked|${EXTRA}) ){0,4})(?:${NAMES})(?:'?s)?\\b((?:${AFTER}){0,12})`,
    ([count, before, ...rest], reading) => {
      const weapon = WEAPON_IDS.find((_, i) => rest[i]);
      if (weapon) readWeapon(weapon, [count, before, rest.at(-1)], reading);
    },
  ),
  clause('ammo in (?:the )?turret', (_, { design }) => {
    if (!hasTurret(design)) throw new Unusable('It needs a weapon in a turret listed before it.');
    design.ammoInTurret = true;
  }),
];
