import { expect, test } from 'vitest';
import { rulesAndRulings } from './order';

const rule = (path, score) => ({ page: { path, kind: 'rule' }, score, named: 0, asked: 0.5 });
const ruling = (path, score, { minor = false, named = 0, asked = 0 } = {}) => ({
  page: { path, kind: 'ruling', rules: ['braking'], minor },
  score,
  named,
  asked,
});
const order = (typed, typo) =>
  rulesAndRulings([rule('braking', 10), rule('skids', 4), ruling('wet', 7), typo], typed, []).map(
    ({ page }) => page.path,
  );

test('a minor ruling goes last, however well it fits', () => {
  expect(order('brakes', ruling('typo', 12))).toEqual(['braking', 'typo', 'wet', 'skids']);
  expect(order('brakes', ruling('typo', 12, { minor: true }))).toEqual(['braking', 'wet', 'skids', 'typo']);
});

test('asked for errata, search puts a minor one after a ruling that changes play', () => {
  expect(order('brakes errata', ruling('typo', 12, { minor: true }))).toEqual(['wet', 'typo', 'braking', 'skids']);
});

test('a minor ruling is still found by its own question', () => {
  const typo = ruling('typo', 12, { minor: true, asked: 1 });
  expect(order('is the braking distance 40 or 400 yards', typo)[0]).toBe('typo');
});

test('a ruling that asks the very question goes ahead of a rule that scores more', () => {
  const first = (asked) => order('can i brake twice in one round', ruling('twice', 6, { asked }))[0];
  expect([0.9, 0.6].map(first)).toEqual(['twice', 'braking']);
});

test('a word that names a ruling puts it first only if its rule is silent', () => {
  const first = (score) => order('parachute', ruling('chute', score, { named: 1 }))[0];
  expect([40, 20].map(first)).toEqual(['chute', 'braking']);
});
