import { href } from '@/browser/address';
import type { Catalog } from './catalog';
import { searchEngine, type Search } from './engine';
import { fetchWholeIndex, type Pagefind } from './full-text';

export interface Loaded {
  readonly catalog: Catalog;
  readonly search: Search;
}

async function startPagefind(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href('/pagefind/pagefind.js'));
  await fetchWholeIndex(pagefind);
  return pagefind;
}

async function load(): Promise<Loaded> {
  const [catalog, pagefind] = await Promise.all([
    fetch(href('/pagefind/catalog.json')).then((response): Promise<Catalog> => response.json()),
    startPagefind(),
  ]);
  return { catalog, search: searchEngine(catalog, pagefind) };
}

let loading: Promise<Loaded> | undefined;

/** The engine, fetched once. After a failure the next call tries again. */
export function loadSearch(): Promise<Loaded> {
  loading ??= load();
  loading.catch(() => (loading = undefined));
  return loading;
}
