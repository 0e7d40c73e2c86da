import { counted, dollars, signed } from '@/core/format';
import { defineTable } from '@/core/table';
import { RANGE_STEP_INCHES, rangeModifier } from '@/games/car-wars/rules/to-hit';
import { avCrossbowRangeModifier } from '../rules/av-crossbow';
import { damageText } from '../rules/damage';
import { SHOTGUN_DOUBLES_ON } from '../rules/fight/hits';
import { CHARGE, PIKE_DICE, pikeBlow, SET, type PikeUse } from '../rules/pike';
import { rarityOf, weaponPrice } from '../rules/rarity';
import {
  AV_CROSSBOW_RELOAD_TURNS_FOR_TWO,
  HAND_WEAPONS,
  MOLOTOV_FIRE_MODIFIER,
  VEHICULAR_WEAPONS,
  WEAPONS,
  type HandWeaponId,
  type Weapon,
} from '../rules/weapons';

function ammunition(name: string, { shotCost = 0, shotsPerGrenadeEquivalent }: Weapon): string {
  return `${name}: ${dollars(shotCost)} each, ${shotsPerGrenadeEquivalent} to a GE.`;
}

const { crossbow, bow, 'av-crossbow': avCrossbow } = HAND_WEAPONS;
const STARRED_ONE = 'Listed as 1, with a note that gives this roll.[](ruling:fists-and-bricks)';

const NOTES: Readonly<Partial<Record<HandWeaponId, string>>> = {
  crossbow: `[Reloads](rule:crossbow-and-bow) in ${counted(crossbow.reloadTurns, 'turn')}. ${ammunition('Bolts', crossbow)}`,
  'submachine-gun': 'Half damage against vehicles.[](ruling:hurting-vehicles)',
  shotgun: `After a point-blank hit, roll 1d: a ${SHOTGUN_DOUBLES_ON} doubles the damage.`,
  grenade: 'Full damage within a 2″ burst, but only half to vehicles and tires.',
  molotov: `Sets a ¾″ square alight: 1d to pedestrians, half to vehicles. [${signed(MOLOTOV_FIRE_MODIFIER)} to start a fire](rule:molotov) if it damages engine or tank.`,
  law: 'Very Rare. Full damage against vehicles. Its 2″ burst deals pedestrians a further 1d.',
  vlaw: 'Very Rare. Full damage against vehicles. Its 2″ burst deals pedestrians a further half die.',
  'rr-tripod': 'Very Rare. Full damage against vehicles. Its 2″ burst deals pedestrians a further 1d.',
  'mg-tripod': 'Rare. Full damage against vehicles.',
  pike: `Reaches two squares. Set against a charge: ${SET.toHit} to hit, ${damageText(SET.damage)}. [Charging](rule:pike): ${CHARGE.toHit} to hit, 1d per ${CHARGE.mphPerDie} mph up to ${CHARGE.mostDice}d; breaks above ${CHARGE.breaksAboveMph} mph.`,
  bow: `[Reloads](rule:crossbow-and-bow) in ${counted(bow.reloadTurns, 'turn')}. ${ammunition('Arrows', bow)}`,
  fists: STARRED_ONE,
  bricks: STARRED_ONE,
  'cycle-chain': STARRED_ONE,
  'heavy-chain': 'Stretched across a gap, it makes a barrier.[](ruling:chain-barrier)',
  'av-crossbow': `[Every range counts one band closer](rule:av-crossbow). Reloads in ${AV_CROSSBOW_RELOAD_TURNS_FOR_TWO} turns with two people, ${avCrossbow.reloadTurns} with one. ${ammunition('Bolts', avCrossbow)} [Full damage against vehicles.](ruling:hurting-vehicles)`,
};

const HAND_ROWS = (Object.keys(HAND_WEAPONS) as HandWeaponId[]).map((id) => ({ id, ...WEAPONS[id] }));

const NAME = { head: 'Weapon', cell: ({ name }: Weapon): string => name };
const TO_HIT = { head: 'To hit', cell: ({ toHit }: Weapon): number => toHit };
const DAMAGE = { head: 'Damage', cell: ({ damage }: Weapon): string => damageText(damage) };

export const HAND_WEAPON_TABLE = defineTable({
  id: 'hand-weapons',
  caption: 'Hand weapons, at list price',
  rows: HAND_ROWS,
  columns: [
    NAME,
    TO_HIT,
    DAMAGE,
    { head: 'Cost', cell: ({ cost }) => (cost ? dollars(cost) : 'Free') },
    { head: 'GE', cell: ({ grenadeEquivalents }) => grenadeEquivalents },
    { head: 'Notes', cell: ({ id }) => NOTES[id] ?? '—' },
  ],
});

/** The book does not say what these do to vehicles. */
const RATED_BY_RULING: readonly Weapon[] = [HAND_WEAPONS['submachine-gun'], avCrossbow];

function inBrief(weapon: Weapon): string {
  const { againstVehicles, isBurst, reloadTurns } = weapon;
  const rating = againstVehicles && `${againstVehicles} to vehicles`;
  const marks = [
    RATED_BY_RULING.includes(weapon) ? `[${rating}](ruling:hurting-vehicles)` : rating,
    isBurst && 'burst',
    reloadTurns && `reload ${reloadTurns}`,
  ];
  return marks.filter(Boolean).join(', ') || '—';
}

export const COMBAT_WEAPON_TABLE = defineTable<Weapon>({
  id: 'weapons-in-play',
  caption: 'Weapons',
  rows: Object.values(WEAPONS),
  columns: [NAME, TO_HIT, DAMAGE, { head: 'Notes', cell: inBrief }],
});

export const RARITY_TABLE = defineTable<Weapon>({
  id: 'rarity',
  caption: 'What the scarce weapons cost here',
  rows: [...Object.values(VEHICULAR_WEAPONS), ...HAND_ROWS.filter(({ rarity }) => rarity)].toSorted(
    (a, b) => rarityOf(a).multiplier - rarityOf(b).multiplier,
  ),
  columns: [
    NAME,
    { head: 'You pay', cell: (weapon) => dollars(weapon.cost * rarityOf(weapon).multiplier) },
    { head: 'Rarity', cell: (weapon) => `${rarityOf(weapon).label}, ×${rarityOf(weapon).multiplier}` },
    { head: 'List', cell: ({ cost }) => dollars(cost) },
    {
      head: 'A shot',
      cell: (weapon) => (weapon.shotCost ? dollars(weapon.shotCost * rarityOf(weapon).multiplier) : '—'),
    },
    {
      head: 'Fully loaded',
      cell: (weapon) => (weapon.base?.shots ? dollars(weaponPrice(weapon, weapon.base.shots)) : '—'),
    },
  ],
});

export const AV_RANGE_TABLE = defineTable({
  id: 'av-range',
  caption: 'AV crossbow range',
  rows: [0, 1, 2, 3, 4].map((band) => ({ from: band * RANGE_STEP_INCHES })),
  rowId: ({ from }) => String(from),
  columns: [
    { head: 'Distance', cell: ({ from }) => `${from}″ to under ${from + RANGE_STEP_INCHES}″` },
    { head: 'AV crossbow', cell: ({ from }) => signed(avCrossbowRangeModifier(from)) },
    {
      head: 'Other weapons',
      cell: ({ from }) => (from ? signed(rangeModifier(from)) : `0 (${signed(rangeModifier(0))} under 1″)`),
    },
  ],
});

const pikeRow = (label: string, use: PikeUse, mph = 0): { label: string } & ReturnType<typeof pikeBlow> => ({
  label,
  ...pikeBlow(use, mph, PIKE_DICE.standard),
});

export const PIKE_TABLE = defineTable({
  id: 'pike',
  caption: 'The pike',
  rows: [
    pikeRow('Thrust', 'thrust'),
    pikeRow('Set against a charge', 'set'),
    ...[1, 2, 3].map((dice) =>
      pikeRow(
        `Charging at ${dice * CHARGE.mphPerDie} mph${dice === CHARGE.mostDice ? ' or more' : ''}`,
        'charge',
        dice * CHARGE.mphPerDie,
      ),
    ),
  ],
  columns: [
    { head: 'Use', cell: ({ label }) => label },
    { head: 'To hit', cell: ({ toHit }) => toHit },
    { head: 'Damage', cell: ({ damage }) => damageText(damage) },
  ],
});
