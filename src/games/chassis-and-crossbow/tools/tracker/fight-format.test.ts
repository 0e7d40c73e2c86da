import * as v from 'valibot';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playFormat, stepBack } from '@/saves/play';
import { readSave } from '@/saves/store';
import { tableOf } from '../../../../../tests/support/table';
import { TASKS } from '../../rules/fight/tasks';
import { startFight } from '../../rules/fight/vehicle';
import { STOCK_DESIGNS } from '../../rules/samples';
import { DESIGN_FORMAT } from '../garage/design-format';
import { FIGHT_FORMAT } from './fight-format';

test('every sample comes back whole from a save, as a design and in a fight', () => {
  const reread = ({ schema }, data) => v.parse(schema, JSON.parse(JSON.stringify(data)));
  for (const { design } of STOCK_DESIGNS) expect(reread(DESIGN_FORMAT, design)).toEqual(design);
  expect(reread(FIGHT_FORMAT, startFight(STOCK_DESIGNS))).toEqual(startFight(STOCK_DESIGNS));
});

test('a version 1 game stopped mid-hit resumes, with its sidecar’s armor out of the notes, and can be undone', () => {
  const file = new URL('../../../../../tests/samples/chassis-and-crossbow-mid-hit-1.json', import.meta.url);
  const [[key, text]] = Object.entries(JSON.parse(readFileSync(file, 'utf8')).saves);
  const { data } = readSave(playFormat(FIGHT_FORMAT), key, text);
  const outfit = data.state.vehicles[2];
  expect([outfit.plates.at(-1), outfit.notes]).toEqual([{ face: 'sidecar', points: 3, hasSkin: false }, '']);

  const table = tableOf({ tasks: TASKS, format: FIGHT_FORMAT }, data.state);
  expect(table.question().prompt).toBe('1 damage inside. What does it hit?');
  table.answer(1);
  expect(table.state.vehicles[1].crew[0].damagePoints).toBe(2);

  const before = v.parse(FIGHT_FORMAT.schema, stepBack(data).state);
  expect([before.due, before.vehicles[1].plates[0].points]).toEqual([[], 4]);
});

test('a version 1 person with body armor has lost its DP first', () => {
  const crew = [5, 2].map((damagePoints) => ({ damagePoints, full: 6 }));
  const vehicles = [
    { id: 1, size: 'car', plates: [], inside: 0, notes: '', crew: [...crew, { damagePoints: 2, full: 3 }] },
  ];
  expect(FIGHT_FORMAT.upgrades[1]({ vehicles }).vehicles[0].crew).toEqual([
    { damagePoints: 3, full: 3, bodyArmor: 2 },
    { damagePoints: 2, full: 3, bodyArmor: 0 },
    { damagePoints: 2, full: 3 },
  ]);
});
