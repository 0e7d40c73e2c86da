import { expect, test } from 'vitest';
import { tidyLink } from './tidy-link';

const CLEAN = 'https://example.org/qcarz/tools/to-hit/?target=car_150_low&yards=70';

test.each([
  CLEAN,
  CLEAN.replace('&', '&amp;'),
  CLEAN.replace('&', '&amp;amp;'),
  CLEAN.replace('&', '&amp%3B'),
  CLEAN.replaceAll('_', '\\_'),
  CLEAN.replaceAll('_', '%5C_'),
  ...[').', '.', ',', '>', '"', '!)'].map((mark) => CLEAN + mark),
])('%s is the clean link', (link) => {
  expect(tidyLink(new URL(link).href)).toBe(CLEAN);
});

test('a packed link may end in a hyphen or an underscore, and a name in a bracket of its own', () => {
  const kept = ['?design=1.eJx-', '#game=1.eJx_', `?${new URLSearchParams({ target: 'Igo (2)' })}`];
  expect(kept.map(tidyLink)).toEqual(kept);
});
