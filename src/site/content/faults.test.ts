import { expect, test, vi } from 'vitest';
import { stopOn } from '@/build/stop-on';
import { findFaults } from './faults';

const page = (id, data = {}, body = '') => ({
  id,
  filePath: `content/${id}.mdx`,
  body,
  data: { summary: 'So.', ...data },
});
const SOUND = {
  games: [page('rally', { chapters: ['driving'] })],
  chapters: [page('rally/driving', { rules: ['braking'] })],
  rules: [page('rally/driving/braking', {}, 'See [wet roads](ruling:wet#evidence).')],
  rulings: [page('rally/rulings/wet', { verdict: 'Twice as far.', rules: ['braking'] })],
  tools: [],
};
const faults = (changes, code = {}) => findFaults({ ...SOUND, ...changes }, code);

test('sound content has no faults', () => {
  expect(faults({}, { '/src/games/rally/rules/braking.ts': "add('Wet', 1, 'ruling:wet')" })).toEqual([]);
});

test('a duplicate id names both files', () => {
  expect(
    faults({
      games: [page('rally', { chapters: ['driving', 'racing'] })],
      chapters: [...SOUND.chapters, page('rally/racing', { rules: ['braking'] })],
      rules: [...SOUND.rules, page('rally/racing/braking')],
    }),
  ).toEqual([
    'content/rally/racing/braking.mdx: the id "braking" is taken by content/rally/driving/braking.mdx. Rename one of them.',
  ]);
});

test('a former id cannot be one that is in use', () => {
  const dry = page('rally/rulings/dry', { verdict: 'No.', rules: ['braking'], formerIds: ['wet'] });
  expect(faults({ rulings: [...SOUND.rulings, dry] })).toEqual([expect.stringContaining('the id "wet" is taken')]);
});

test('a rule in no chapter names the list to add it to', () => {
  expect(faults({ rules: [...SOUND.rules, page('rally/driving/jumps')] })).toEqual([
    'content/rally/driving/jumps.mdx: it is in no chapter. Add "jumps" to "rules" in content/rally/driving/index.mdx.',
  ]);
});

test('a chapter cannot list a rule that is not written', () => {
  expect(faults({ chapters: [page('rally/driving', { rules: ['braking', 'jumps'] })] })).toEqual([
    expect.stringContaining('lists "jumps"'),
  ]);
});

test('a ruling needs a rule that exists', () => {
  const ruling = (rules) => ({ rulings: [page('rally/rulings/wet', { verdict: 'No.', rules })] });
  expect(faults(ruling([]))).toEqual([
    'content/rally/rulings/wet.mdx: it belongs to no rule. Add "rules: [the-rule-id]".',
  ]);
  expect(faults(ruling(['brakes']))).toEqual([expect.stringContaining('wet.mdx: "rule:brakes" leads to no page')]);
});

test('a summary or verdict must be there, and short', () => {
  const rule = (summary) => ({ rules: [page('rally/driving/braking', { summary })] });
  expect(faults(rule(' '))).toEqual([expect.stringContaining('braking.mdx: it has no summary. Add "summary:"')]);
  expect(faults(rule('x'.repeat(201)))).toEqual([expect.stringContaining('Shorten it to 200')]);
  expect(faults({ rulings: [page('rally/rulings/wet', { verdict: '', rules: ['braking'] })] })).toEqual([
    expect.stringContaining('no verdict'),
  ]);
});

test('a dead link in a rule, or a dead cite in a formula, names its file', () => {
  expect(faults({ rules: [page('rally/driving/braking', {}, '[jumps](rule:jumps)')] })).toEqual([
    'content/rally/driving/braking.mdx: "rule:jumps" leads to no page. Correct the id or write the page.',
  ]);
  expect(faults({}, { '/src/games/rally/rules/a.ts': "'ruling:dry'" })).toEqual([
    expect.stringContaining('a.ts: "ruling:dry"'),
  ]);
});

test('any fault stops a full build', () => {
  vi.stubEnv('ONLY', '');
  expect(() => stopOn(['a.mdx: broken'])).toThrow('a.mdx: broken');
  expect(() => stopOn([])).not.toThrow();
});

test('a game’s arguments are rulings that change play, each named once', () => {
  const typo = page('rally/rulings/typo', { verdict: 'Read 4.', rules: ['braking'], minor: true });
  const naming = (...names) =>
    faults({ games: [page('rally', { chapters: ['driving'], arguments: names })], rulings: [...SOUND.rulings, typo] });
  expect(naming('wet')).toEqual([]);
  expect(naming('dry')).toEqual([expect.stringContaining('"arguments" lists "dry"')]);
  expect(naming('typo')).toEqual([expect.stringContaining('"arguments" lists "typo"')]);
  expect(naming('wet', 'wet')).toEqual([expect.stringContaining('must list 1 different')]);
});
