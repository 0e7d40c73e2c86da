import { href } from '@/browser/address';
import type { Catalog, Prose } from './catalog';
import { searchEngine, type Extras, type Search } from './engine';
import { fetchWholeIndex, textFinder, type Pagefind } from './full-text';

export interface Loaded {
  readonly catalog: Catalog;
  readonly search: Search;
}

const fetchJson = async <Content>(name: string): Promise<Content> => (await fetch(href(`/search/${name}.json`))).json();

/** Runs `load` once. After a failure the next call tries again. */
function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load();
    loading.catch(() => (loading = undefined));
    return loading;
  };
}

async function startPagefind(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href('/pagefind/pagefind.js'));
  await fetchWholeIndex(pagefind);
  return pagefind;
}

let extras: Extras | undefined;

export const hasExtras = (): boolean => !!extras;

/** Fetched after the engine, so that on a slow link they do not hold up the first results. */
export const loadExtras = once(async (): Promise<void> => {
  const { prose, english } = await fetchJson<{ prose: Prose; english: string[] }>('extras');
  extras = { prose, english: new Set(english) };
});

export const loadSearch = once(async (): Promise<Loaded> => {
  const [catalog, pagefind] = await Promise.all([fetchJson<Catalog>('catalog'), startPagefind()]);
  return { catalog, search: searchEngine(catalog, await textFinder(pagefind, catalog), () => extras) };
});
