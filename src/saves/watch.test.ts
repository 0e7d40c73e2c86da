import { beforeEach, expect, test, vi } from 'vitest';
import { watchSaves } from './watch';

let tab;
const hear = (type, details) => tab.dispatchEvent(Object.assign(new Event(type), details));

beforeEach(() => {
  tab = new EventTarget();
  vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

test('an import of 500 designs in another tab is answered once, and a later save by itself', () => {
  const changed = vi.fn();
  watchSaves(changed);
  const keys = Array.from({ length: 500 }, (_, i) => `glovebox:design:demo/${i}`);
  for (const key of keys) {
    hear('storage', { key });
    vi.advanceTimersByTime(2);
  }
  vi.runAllTimers();
  hear('storage', { key: 'glovebox:theme' });
  vi.runAllTimers();
  expect(changed.mock.calls).toEqual([[keys], [['glovebox:theme']]]);
});

test.each([
  ['a key outside the prefix is not told', 'storage', { key: 'glovebox:theme' }, []],
  ['a wipe is told', 'storage', { key: null }, [[[]]]],
  ['a return to the page is told', 'pageshow', { persisted: true }, [[[]]]],
])('%s', (_, type, details, calls) => {
  const changed = vi.fn();
  watchSaves(changed, 'glovebox:design:');
  hear(type, details);
  vi.runAllTimers();
  expect(changed.mock.calls).toEqual(calls);
});

test('nothing is told once the watch has ended', () => {
  const changed = vi.fn();
  const stop = watchSaves(changed);
  hear('storage', { key: 'glovebox:theme' });
  stop();
  vi.runAllTimers();
  expect(changed).not.toHaveBeenCalled();
});
