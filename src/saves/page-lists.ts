import { pageListKey } from './keys';
import { readJson, setAside, writeText } from './storage';

export interface ListedPage {
  /** Without the base path. */
  readonly path: string;
  readonly title: string;
  readonly game: string;
}

export type PageList = 'pinned' | 'recent';

const RECENT_PAGES = 8;

function isPage(page: Partial<ListedPage> | null): page is ListedPage {
  return /^\/[\w-]/.test(String(page?.path)) && typeof page?.title === 'string' && typeof page.game === 'string';
}

/** Nothing if the save is damaged or from a newer version. */
function readSaved(list: PageList): ListedPage[] | undefined {
  const saved = readJson(pageListKey(list)) as { version?: unknown; pages?: unknown } | null | undefined;
  if (saved === null) return [];
  return saved?.version === 1 && Array.isArray(saved.pages) ? saved.pages.filter(isPage) : undefined;
}

export const readPages = (list: PageList): ListedPage[] => readSaved(list) ?? [];

/** Puts a page at the head of a list, or takes it off. False if that could not be saved. */
export function listPage(list: PageList, page: ListedPage, isListed: boolean): boolean {
  if (!readSaved(list) && !setAside(pageListKey(list))) return false;
  const others = readPages(list).filter(({ path }) => path !== page.path);
  const pages = (isListed ? [page, ...others] : others).slice(0, list === 'recent' ? RECENT_PAGES : undefined);
  return writeText(pageListKey(list), JSON.stringify({ version: 1, pages }));
}
