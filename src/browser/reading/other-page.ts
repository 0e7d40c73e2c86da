import { fetched } from '../signal';

const GIVE_UP_MS = 15_000;

async function readPage(url: string): Promise<Document> {
  const response = await fetch(url, { signal: AbortSignal.timeout(GIVE_UP_MS) });
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/** Another page of the site, to show a part of it over this one. With no signal it says so, and gives nothing. */
export const fetchPage = (url: string): Promise<Document | undefined> => fetched(readPage(url));

/** Takes over the styles of that page which this one lacks. */
export function adoptStyles(page: Document): void {
  const own = new Set([...document.querySelectorAll('style')].map(({ textContent }) => textContent));
  document.head.prepend(...[...page.head.querySelectorAll('style')].filter(({ textContent }) => !own.has(textContent)));
}
