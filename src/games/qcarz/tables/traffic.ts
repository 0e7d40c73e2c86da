import { TANK_GUN } from '../rules/combat/tank-gun';
import { bandText } from '@/core/bands';
import { diceText } from '@/core/dice';
import { dollars, figure } from '@/core/format';
import { defineTable, type PrintedTable } from '@/core/table';
import { PERCENTILE, TRAFFIC_TABLE } from '../rules/traffic/generating-traffic';
import { HAND_WEAPONS } from '../rules/combat/hand-weapons';
import { ADULT, PEOPLE } from '../rules/vehicle/people';
import { spanText, trafficName, trafficRule } from '../rules/traffic/traffic-card';
import { TRAFFIC_VEHICLES, trafficVehicle, type TrafficVehicleId } from '../rules/traffic/traffic-vehicles';

export const RANDOM_TRAFFIC_TABLE = defineTable({
  id: 'traffic',
  caption: 'What turns up',
  rows: TRAFFIC_TABLE,
  rowId: ({ id }) => id,
  roll: { dice: 'percentile', from: ({ from }) => from },
  columns: [
    { head: 'Roll', cell: (row) => bandText(TRAFFIC_TABLE, row, PERCENTILE.sides) },
    { head: 'Traffic', cell: ({ id }) => `[${trafficName(id)}](${trafficRule(id)})` },
    { head: 'Hits', cell: ({ id }) => (id === 'pedestrian' ? ADULT.hits : (trafficVehicle(id).hits ?? 'Armor')) },
    { head: 'SR', cell: ({ id }) => (id === 'pedestrian' ? '—' : trafficVehicle(id).sr) },
    { head: 'Lb', cell: ({ id }) => (id === 'pedestrian' ? ADULT : trafficVehicle(id)).weightLb },
  ],
});

export const TRAFFIC_VEHICLE_TABLE = defineTable({
  id: 'traffic-vehicles',
  caption: 'Traffic vehicles',
  rows: TRAFFIC_VEHICLES,
  columns: [
    { head: 'Vehicle', cell: ({ id, name }) => `[${name}](rule:${id})` },
    { head: 'Hits', cell: ({ hits }) => hits ?? 'Armor' },
    { head: 'SR', cell: ({ sr }) => sr },
    { head: 'Top speed', cell: ({ topSpeedMph }) => topSpeedMph },
    { head: 'AC', cell: ({ acceleration }) => acceleration },
    { head: 'Max AC', cell: ({ maxAcceleration }) => maxAcceleration },
    { head: 'Lb', cell: ({ weightLb }) => weightLb },
    { head: 'Cost', cell: ({ cost }) => dollars(cost) },
  ],
});

export const PEOPLE_TABLE = defineTable({
  id: 'people',
  caption: 'People',
  rows: PEOPLE,
  columns: [
    { head: 'Person', cell: ({ name }) => name },
    { head: 'Hits', cell: ({ hits }) => spanText(hits) },
    { head: 'Lb, roughly', cell: ({ weightLb }) => spanText(weightLb) },
  ],
});

export const ANIMAL_TABLE = defineTable({
  id: 'animals',
  caption: 'Animals',
  rows: [
    { size: 'Small', examples: 'House cat, small dog, rabbit', hits: '1', weightLb: 'Under 25' },
    { size: 'Medium', examples: 'Large dog, deer, big cat', hits: '3–5', weightLb: '50–250' },
    { size: 'Large', examples: 'Cow, moose, bear, lion', hits: '6–10', weightLb: '250–750' },
    { size: 'Larger still', examples: 'Elephant, rhino', hits: 'Over 10', weightLb: 'Not given' },
  ],
  columns: [
    { head: 'Size', cell: ({ size }) => size },
    { head: 'Hits', cell: ({ hits }) => hits },
    { head: 'Lb', cell: ({ weightLb }) => weightLb },
    { head: 'Such as', cell: ({ examples }) => examples },
  ],
});

export const HAND_WEAPON_TABLE = defineTable({
  id: 'hand-weapons',
  caption: 'Hand weapons',
  rows: HAND_WEAPONS,
  columns: [
    { head: 'Weapon', cell: ({ name }) => name },
    { head: 'To hit', cell: ({ toHit }) => toHit },
    { head: 'Damage', cell: ({ damage, flames }) => diceText(damage) + (flames ? '[](ruling:incendiary-damage)' : '') },
    { head: 'Shots', cell: ({ shots }) => shots },
    {
      head: 'Max yards',
      cell: ({ id, maxRangeYards }) =>
        (maxRangeYards ? figure(maxRangeYards) : '—') + (id === 'avr' ? '[](ruling:hand-weapon-range)' : ''),
    },
    {
      head: 'Effect',
      cell: ({ burst, flames }) =>
        [burst && '[Burst](rule:burst-effect)', flames && '[flame](rule:fire)'].filter(Boolean).join(', ') || '—',
    },
    { head: 'Cost', cell: ({ cost }) => dollars(cost) },
    { head: 'Lb', cell: ({ weightLb }) => weightLb },
    { head: 'Cf', cell: ({ spaceCf }) => spaceCf },
  ],
});

const MILITARY_WEAPONS: Readonly<Record<string, string>> = {
  [TANK_GUN.id]: TANK_GUN.name,
  ac: '[20 mm autocannon](rule:machine-guns)',
  mg50: '[.50 machine gun](rule:machine-guns)',
  ss: '[Smokescreen](rule:dropped-weapons)',
};

function weaponTable(vehicle: TrafficVehicleId): PrintedTable {
  return defineTable({
    id: `${vehicle}-weapons`,
    caption: `${trafficName(vehicle)}: weapons`,
    rows: trafficVehicle(vehicle).weapons ?? [],
    rowId: ({ id, mount }) => `${id}-${mount}`,
    columns: [
      { head: 'Weapon', cell: ({ id }) => MILITARY_WEAPONS[id] ?? id },
      { head: 'Mount', cell: ({ mount }) => mount },
      { head: 'Hits', cell: ({ hits }) => hits ?? '—' },
      { head: 'Ammo', cell: ({ shots }) => shots ?? '—' },
    ],
  });
}

export const APC_WEAPON_TABLE = weaponTable('armored-personnel-carrier');
export const TANK_WEAPON_TABLE = weaponTable('main-battle-tank');
