import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { useFakeStorage } from '../../tests/support/fake-storage';
import { removeSave } from './store';

test('removing a save does not go through the others', () => {
  const { storage } = useFakeStorage();
  Object.assign(storage, { 'glovebox:design:demo/a': '1', 'glovebox:design:demo/b': '2' });
  const ownKeys = vi.fn(Reflect.ownKeys);
  vi.stubGlobal('localStorage', new Proxy(storage, { ownKeys }));
  removeSave('glovebox:design:demo/a');
  expect(ownKeys).not.toHaveBeenCalled();
  expect(Object.values(storage)).toEqual(['2']);
});

test('the browser is asked to keep storage at Save, and not at an edit that saves itself', async () => {
  // A page asks only once, so this needs modules that no other test has used.
  vi.resetModules();
  const { addDesign, editDesign } = await import('./edited-design');
  useFakeStorage();
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const store = { kind: 'design', format: { game: 'demo', version: 1, schema: v.number() } };
  const edited = editDesign({ store, open: { name: 'Rat', data: 1 }, earlier: [] }, () => 2);
  expect(edited.open.key).toBeDefined();
  expect(persist).not.toHaveBeenCalled();
  addDesign(edited, { name: 'Fox', data: 3 });
  expect(persist).toHaveBeenCalledOnce();
});
