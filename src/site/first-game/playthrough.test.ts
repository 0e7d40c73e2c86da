import { expect, test } from 'vitest';
import { changed, warn } from '@/core/change';
import { d6 } from '@/core/dice';
import { dueFor } from '@/core/due';
import { roll } from '@/core/procedure';
import { playthrough, startedBy } from './playthrough';

const TASKS = {
  *carryOut(state) {
    return { ...state, armor: state.armor - (yield* roll('damage', 'Damage', 'rule:any', d6(1))) };
  },
  whose: () => '',
};
const hit = (state) => changed({ ...state, due: [dueFor(1, 'hit')] });
const game = () => playthrough({ armor: 9, due: [] }, TASKS);

test('a script’s dice answer the questions that its change asks', () => {
  expect(game().play(hit, 4).armor).toBe(5);
});

test.each([
  ['a missing die', [hit], '“Damage” has no answer'],
  ['a spare die', [hit, 4, 2], 'nothing asks for the 2'],
  ['an impossible die', [hit, 7], '7 is no answer'],
  ['a refusal', [() => ({ refusal: 'No driver.' })], 'No driver.'],
  ['a warning', [(state) => changed(state, warn('Fired twice.'))], 'Fired twice.'],
])('%s stops the build', (_, move, message) => {
  expect(() => game().play(...move)).toThrow(message);
});

test('a link that the tracker would refuse stops the build', () => {
  expect(() => startedBy({ read: () => ({ problem: 'No such car.' }) }, 'cars=x')).toThrow('cars=x: No such car.');
});
