import { diceText } from '@/core/dice';
import { capitalized, counted, signed } from '@/core/format';
import { defineTable, type Column, type PrintedTable } from '@/core/table';
import {
  AIMED_WEAPONS,
  OTRS_LOCK,
  WEAPON_FAMILIES,
  WEAPON_OPTIONS,
  type AimedWeapon,
  type WeaponFamily,
} from '../rules/combat/aimed-weapons';
import { AMMO_COLUMNS, percentChange, PRICE_COLUMNS } from './part-columns';

const WEAPONS = Object.values(AIMED_WEAPONS);

const weaponsOf = (family: WeaponFamily): AimedWeapon[] => WEAPONS.filter((weapon) => weapon.family === family);

/** The mortar has no code in the book. */
const fullName = ({ code, name }: AimedWeapon): string => (code === 'mortar' ? name : `${name} (${code})`);

const CODE_COLUMN: Column<AimedWeapon> = { head: 'Weapon', cell: ({ code }) => capitalized(code) };
/** Last, and kept to one line, so that a phone shows the figures without scrolling and the rows stay short. */
const NAME_COLUMN: Column<AimedWeapon> = { head: 'Name', cell: ({ name }) => name.replaceAll(' ', '\u00a0') };

function special({ burst, flames, topModifier }: AimedWeapon): string {
  const effects = [
    burst && '[Burst](rule:burst-effect)',
    flames && `[${counted(flames, 'flame')}](rule:fire)${flames === 1 ? '[](ruling:flame-count)' : ''}`,
    topModifier && `lobs at ${signed(topModifier)}`,
  ];
  return effects.filter(Boolean).join(',\u00a0') || '—';
}

const SHOT_COLUMNS: readonly Column<AimedWeapon>[] = [
  { head: 'To hit', cell: ({ toHit }) => toHit },
  { head: 'Damage', cell: ({ damage }) => diceText(damage) },
  { head: 'Hits', cell: ({ hits }) => hits },
];
const RANGE_COLUMN: Column<AimedWeapon> = { head: 'Range (yd)', cell: ({ maxYards }) => maxYards ?? '—' };
const SPECIAL_COLUMN: Column<AimedWeapon> = { head: 'Special', cell: special };

export const AIMED_WEAPONS_TABLE = defineTable({
  id: 'aimed-weapons',
  caption: 'Aimed weapons',
  rows: WEAPONS,
  columns: [
    { head: 'Weapon', cell: ({ code, family }) => `[${capitalized(code)}](rule:${family})` },
    ...SHOT_COLUMNS,
    RANGE_COLUMN,
    SPECIAL_COLUMN,
    NAME_COLUMN,
  ],
});

/** Without the full names, to fit a printed column. */
export const AIMED_WEAPONS_IN_BRIEF = defineTable({
  id: 'aimed-weapons-in-brief',
  caption: 'Aimed weapons',
  rows: WEAPONS,
  columns: [CODE_COLUMN, ...SHOT_COLUMNS, RANGE_COLUMN, SPECIAL_COLUMN],
});

function inPlay(family: WeaponFamily): PrintedTable {
  const rows = weaponsOf(family);
  const used = [RANGE_COLUMN, SPECIAL_COLUMN].filter(({ cell }) => rows.some((weapon) => cell(weapon) !== '—'));
  return defineTable({
    id: `${family}-in-play`,
    caption: `${WEAPON_FAMILIES[family]} in play`,
    rows,
    columns: [CODE_COLUMN, ...SHOT_COLUMNS, ...used],
  });
}

function toBuild(family: WeaponFamily): PrintedTable {
  return defineTable({
    id: `${family}-to-buy`,
    caption: `Buying ${WEAPON_FAMILIES[family].toLowerCase()}`,
    rows: weaponsOf(family),
    rowId: ({ code }) => code,
    columns: [{ head: 'Weapon', cell: fullName }, ...PRICE_COLUMNS],
  });
}

function ammunition(family: WeaponFamily): PrintedTable {
  return defineTable({
    id: `${family}-ammunition`,
    caption: 'Ammunition, for each cubic foot',
    rows: weaponsOf(family).flatMap(({ code, ammo }) => (ammo ? [{ name: capitalized(code), ...ammo }] : [])),
    columns: [{ head: 'Weapon', cell: ({ name }) => name }, ...AMMO_COLUMNS],
  });
}

export const MACHINE_GUNS_IN_PLAY = inPlay('machine-guns');
export const MACHINE_GUNS_TO_BUILD = toBuild('machine-guns');
export const MACHINE_GUNS_AMMO = ammunition('machine-guns');
export const CANNONS_IN_PLAY = inPlay('cannons');
export const CANNONS_TO_BUILD = toBuild('cannons');
export const CANNONS_AMMO = ammunition('cannons');
export const LASERS_IN_PLAY = inPlay('lasers');
export const LASERS_TO_BUILD = toBuild('lasers');
export const FLAME_THROWERS_IN_PLAY = inPlay('flame-throwers');
export const FLAME_THROWERS_TO_BUILD = toBuild('flame-throwers');
export const FLAME_THROWERS_AMMO = ammunition('flame-throwers');
export const GRENADE_LAUNCHER_IN_PLAY = inPlay('grenade-launchers');
export const GRENADE_LAUNCHER_TO_BUILD = toBuild('grenade-launchers');
export const GRENADE_LAUNCHER_AMMO = ammunition('grenade-launchers');
export const MORTAR_IN_PLAY = inPlay('mortars');
export const MORTAR_TO_BUILD = toBuild('mortars');
export const MORTAR_AMMO = ammunition('mortars');
export const ROCKETS_IN_PLAY = inPlay('rockets');
export const ROCKETS_TO_BUILD = toBuild('rockets');

export const ROCKET_OPTIONS_TABLE = defineTable({
  id: 'rocket-options',
  caption: 'Rocket options',
  rows: [
    { ...WEAPON_OPTIONS.pur, effect: 'A hit damages the target’s top' },
    { ...WEAPON_OPTIONS.wp, effect: 'Counts as a [flame weapon](rule:fire)' },
    { ...WEAPON_OPTIONS.otrs, effect: `To-hit ${OTRS_LOCK.toHit} from ${OTRS_LOCK.yards} yards` },
  ],
  rowId: ({ code }) => code,
  columns: [
    { head: 'Option', cell: ({ name, code }) => `${name} (${code})` },
    { head: 'Cost', cell: ({ costTimes }) => percentChange(costTimes) },
    { head: 'Damage', cell: ({ damagePlus }) => signed(damagePlus) },
    { head: 'Effect', cell: ({ effect }) => effect },
  ],
});
