import { expect, test } from 'vitest';
import { asksLeave } from './asks-leave';

const SETUP = { blank: { cars: [] }, describe: ({ cars }) => cars.join() };

test.each([
  ['a blank game', { cars: [] }, false, false],
  ['a scenario with nobody in it', { cars: [], scenario: 'tilting' }, false, true],
  ['a game with a car', { cars: ['Igo'] }, true, true],
])('over %s, whether a new game and a lone vehicle are asked about', (_, state, ...asked) =>
  expect([false, true].map((isLatecomer) => asksLeave(SETUP, { round: 1, state }, isLatecomer))).toEqual(asked),
);
