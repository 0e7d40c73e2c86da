import { bandText } from '@/core/bands';
import { d6 } from '@/core/dice';
import { dollars, signed } from '@/core/format';
import { defineTable } from '@/core/table';
import { PEOPLE, type PersonId } from '../rules/vehicle/people';
import { BODY_PARTS, type BodyPart } from '../rules/combat/person-location';

const rows = Object.entries(PEOPLE).map(([id, person]) => ({ id, ...person }));
const name = { head: 'Person', cell: (row: (typeof rows)[number]): string => `[${row.name}](rule:${row.id})` };

export const PEOPLE_TABLE = defineTable({
  id: 'people',
  caption: 'People for hire',
  rows,
  columns: [
    name,
    { head: 'Price', cell: ({ thousands }) => dollars(thousands * 1000) },
    { head: 'Driving', cell: ({ driving }) => driving },
    { head: 'Bikes too', cell: ({ ridesBikes }) => (ridesBikes ? 'Yes' : 'No') },
    { head: 'Aiming', cell: ({ aiming }) => aiming },
    { head: 'Strength', cell: ({ strength }) => strength },
    { head: 'Brawling', cell: ({ brawling }) => brawling },
    { head: 'Mental defense', cell: ({ mentalDefence }) => mentalDefence },
    { head: 'Other skill', cell: ({ specialty }) => specialty?.join(' ') ?? '—' },
  ],
});

export const SIDEARM_TABLE = defineTable({
  id: 'sidearms',
  caption: 'Their weapons and defense',
  rows,
  columns: [
    name,
    { head: 'Weapon and skill', cell: ({ weapon }) => `${weapon.name} ${weapon.skill}` },
    { head: 'Damage', cell: ({ weapon }) => weapon.damage },
    { head: 'Aim', cell: ({ weapon }) => weapon.aim ?? '—' },
    { head: 'Distance', cell: ({ weapon }) => weapon.distanceTiles },
    { head: 'Defense', cell: ({ defence }) => defence },
    { head: 'Armor', cell: ({ armour }) => armour },
    { head: 'Tumble', cell: ({ tumble }) => tumble },
  ],
});

const parts: readonly BodyPart[] = Object.values(BODY_PARTS);

export const PERSON_LOCATION_TABLE = defineTable({
  id: 'person-location',
  caption: 'Where a person is hit',
  rows: parts,
  rowId: (part) => part.name,
  roll: { dice: d6(1), from: ({ from }) => from },
  columns: [
    { head: 'Die', cell: (part) => bandText(parts, part, 6) },
    { head: 'Location', cell: (part) => part.name },
    { head: 'Effect', cell: ({ effect }) => effect },
    { head: 'To aim at it', cell: ({ aim }) => signed(aim) },
    { head: 'If that fails', cell: ({ missHitsTorso }) => (missHitsTorso ? 'Try the torso' : 'A miss') },
  ],
});

export function personStats(id: PersonId): Record<string, string> {
  const { weapon, specialty, ...person } = PEOPLE[id];
  return {
    Price: `${dollars(person.thousands * 1000)}[](ruling:prices)`,
    Driving: `${person.driving}, ${person.ridesBikes ? 'car or bike' : 'cars only'}`,
    Aiming: String(person.aiming),
    ...(specialty && { [specialty[0]]: String(specialty[1]) }),
    Strength: String(person.strength),
    Brawling: String(person.brawling),
    'Mental defense': String(person.mentalDefence),
    Defense: String(person.defence),
    Armor: String(person.armour),
    Tumble: String(person.tumble),
    [`${weapon.name} skill`]: String(weapon.skill),
    [`${weapon.name} damage`]: String(weapon.damage),
    [`${weapon.name} aim`]: String(weapon.aim ?? 'Not given'),
    [`${weapon.name} distance`]: String(weapon.distanceTiles),
  };
}
