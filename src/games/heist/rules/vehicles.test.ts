import { expect, test } from 'vitest';
import { armorAmong, BARE_VEHICLE, editedVehicle, modSlots, reminders } from './vehicles';

const ML550 = {
  ...BARE_VEHICLE,
  owner: 'Irene',
  size: ' suv',
  slots: null,
  strengths: 'Off-road',
  weaknesses: 'Guzzler; Loud,',
  mods: '+2 armor, smoke screen, flamethrower',
  armor: 2,
};
const texts = (change, others = []) => {
  const vehicle = { ...ML550, ...change };
  return reminders(vehicle, [vehicle, ...others]).map(({ text }) => text);
};

test("the book's SUV holds its three mods, and a compact would not", () => {
  expect(texts({})).toEqual([]);
  expect(texts({ size: 'Compact' })).toEqual(['3 mods, with room for 2']);
});

test('another size has no limit until the table gives one', () => {
  expect(texts({ size: 'Van' })).toEqual([]);
  expect(texts({ size: 'Van', slots: 1 })).toEqual(['3 mods, with room for 1']);
});

test('armor fills a slot even when the list of mods leaves it out', () => {
  expect(texts({ mods: 'NOS, oil slick, car flipper' })).toEqual(['4 mods, with room for 3']);
});

test('an armor mod gives its rating, however it is typed', () => {
  const typed = ['NOS, +2 armor', 'Armour 3', 'armor +1;', '2 V-Armor', 'armor', '99 armor'];
  expect(typed.map((mods) => armorAmong(mods, 'armor'))).toEqual([2, 3, 1, undefined, undefined, undefined]);
});

test('a new vehicle takes 1 or 2 tags of each kind, and a mod', () => {
  expect(texts({ strengths: '', weaknesses: 'a, b, c', mods: '', armor: 0 })).toEqual([
    '0 Strength tags; a new vehicle takes 1 or 2',
    '3 Weakness tags; a new vehicle takes 1 or 2',
    'No mod yet',
  ]);
});

test('a character may have two vehicles, not three', () => {
  expect(texts({}, [{ owner: 'irene' }, { owner: 'Dom' }])).toEqual([]);
  expect(texts({}, [{ owner: 'irene' }, { owner: 'Irene ' }])).toEqual(['Irene has 3 vehicles; the limit is 2']);
});

test.each([
  ['+2 armor, NOS', 2, 'NOS', 0],
  ['armor, NOS', 2, 'NOS', 0],
  ['+2 armor', 2, '+1 armor', 1],
  ['+2 armor', 3, '+2 armor, NOS', 3],
  ['NOS', 1, 'NOS, oil slick', 1],
])('with mods “%s” and Armor %i, changing the mods to “%s” leaves Armor %i', (before, armor, mods, after) => {
  expect(editedVehicle({ ...ML550, mods: before, armor }, { mods }).armor).toBe(after);
});

test('V-Armor comes and goes with its mod too, and leaves Armor alone', () => {
  const tank = editedVehicle(ML550, { mods: '+2 armor, 3 V-Armor' });
  expect(tank).toMatchObject({ armor: 2, vArmor: 3 });
  expect(editedVehicle(tank, { mods: '+2 armor' })).toMatchObject({ armor: 2, vArmor: 0 });
});

test('a van given 5 slots has 2 once it is made a compact', () => {
  expect(modSlots(editedVehicle({ ...ML550, size: 'Van', slots: 5 }, { size: 'Compact' }))).toBe(2);
});
