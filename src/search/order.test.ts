import { expect, test } from 'vitest';
import { rulesAndRulings } from './order';

const rule = (path, score) => ({ page: { path, kind: 'rule' }, score, named: 0 });
const ruling = (path, score, { minor = false, named = 0 } = {}) => ({
  page: { path, kind: 'ruling', rules: ['braking'], minor },
  score,
  named,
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
  const typo = ruling('typo', 12, { minor: true, named: 1 });
  expect(order('is the braking distance 40 or 400 yards', typo)[0]).toBe('typo');
});
