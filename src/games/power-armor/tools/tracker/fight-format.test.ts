import * as v from 'valibot';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playFormat } from '@/saves/play';
import { readSave } from '@/saves/store';
import { SAMPLES } from '../../rules/design/samples';
import { join, NO_FIGHT } from '../../rules/fight/fight';
import { DESIGN_FORMAT } from '../garage/design-format';
import { FIGHT_FORMAT } from './fight-format';

const saved = (data: unknown) => JSON.parse(JSON.stringify(data));

test.each(SAMPLES)('$name reads back from a save unchanged', ({ design }) => {
  expect(v.parse(DESIGN_FORMAT.schema, saved(design))).toEqual(design);
});

test('a twin is numbered, and the fight reads back from a save unchanged', () => {
  const fight = [...SAMPLES, SAMPLES[0]].reduce((before, sample) => join(sample)(before, {}).state, NO_FIGHT);
  expect(fight.suits.at(-1).name).toBe('Scout (our sample) 2');
  expect(v.parse(FIGHT_FORMAT.schema, saved(fight))).toEqual(fight);
});

test('a version 1 game keeps every figure of every suit, and its log', () => {
  const { saves } = JSON.parse(readFileSync('tests/samples/backup-1.json', 'utf8'));
  const [key, text] = Object.entries(saves).find(([each]) => each.startsWith('glovebox:game:power-armor/'));
  const old = JSON.parse(text).data;
  const { state, log } = readSave(playFormat(FIGHT_FORMAT), key, text).data;
  expect(old.state.suits.length).toBeGreaterThan(0);
  expect(state).toMatchObject({
    suits: old.state.suits.map(({ id, suit: { postureTurns, ...suit } }) => ({
      id,
      ...suit,
      posturePhases: postureTurns * 5,
    })),
    due: [],
  });
  expect(log).toEqual(old.log);
});

test('a version 1 suit with 4 turns of getting up still to go, after 3 phases of stun, has 23 phases', () => {
  const suits = [{ id: 1, suit: { postureTurns: 4, stunnedPhases: 3 } }];
  expect(FIGHT_FORMAT.upgrades[1]({ suits }).suits[0].posturePhases).toBe(23);
});
