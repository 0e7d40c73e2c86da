import { expect, test } from 'vitest';
import { CELL_LINK } from '@/core/table';
import { LOCATION_TABLE, SIZE_TABLE } from './combat';
import { TABLE_THREE_TABLE, TABLE_TWO_TABLE } from './control';
import { HAZARD_TABLE, MANEUVER_TABLE } from './driving';

const links = ({ cells }) => [...cells.join(' ').matchAll(CELL_LINK)];
const linked = ({ rows }) =>
  rows.map((row) =>
    links(row)
      .flatMap(([, text]) => text || [])
      .join(', '),
  );
const marked = ({ rows }) =>
  rows.flatMap((row) => links(row).flatMap(([, text, cite]) => (text ? [] : `${row.anchor} ${cite}`)));

test('each result on Table Two links to the rule or table that it sends you to', () => {
  const rows = ['', '', 'sideswipes', '', 'Table Three', 'Table Three', 'Spin', 'Roll, collision damage'];
  expect(linked(TABLE_TWO_TABLE)).toEqual(rows);
});

test('each result on Table Three links to the rule, table or row that it sends you to', () => {
  expect(linked(TABLE_THREE_TABLE)).toEqual([
    'Table Two',
    'debris, Table Two',
    'obstacle',
    'Collide',
    'Collide',
    'Collide',
    'guard rail result, boulder result',
    'guard rail result',
  ]);
});

test('maneuvers, hazards and hit locations with rules of their own link to them', () => {
  expect([MANEUVER_TABLE, HAZARD_TABLE, LOCATION_TABLE].map((table) => linked(table).filter(Boolean))).toEqual([
    ['Spinout', 'Roadblock'],
    ['knocked out or killed', 'oil', 'cargo hold'],
    ['Crew compartment', 'Gas tank', 'weapon'],
  ]);
});

test('a row that the book does not print as it stands carries the mark of its ruling', () => {
  expect([HAZARD_TABLE, TABLE_THREE_TABLE, SIZE_TABLE, LOCATION_TABLE].flatMap(marked)).toEqual([
    'hazards-braked-past-the-maximum-up-to-1-5-our-ruling ruling:hard-braking',
    'table-three-boulder ruling:table-three-sixteen',
    'table-three-gully ruling:roadside-collisions',
    'size-car-100-175-cf ruling:size-gaps',
    'size-car-176-249-cf ruling:size-gaps',
    'location-engine ruling:location-four',
  ]);
});
