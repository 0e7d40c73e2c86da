import { fetched } from './signal';

const GIVE_UP_MS = 15_000;

async function readPage(url: string): Promise<Document> {
  const response = await fetch(url, { signal: AbortSignal.timeout(GIVE_UP_MS) });
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/** Another page of the site, to show a part of it over this one. With no signal it says so, and gives nothing. */
export const fetchPage = (url: string): Promise<Document | undefined> => fetched(readPage(url));

/** Takes over the styles of that page which this one lacks, and waits for them. */
export async function adoptStyles(page: Document): Promise<void> {
  const STYLES = 'link[rel=stylesheet], style';
  const own = new Set([...document.querySelectorAll(STYLES)].map(({ outerHTML }) => outerHTML));
  const lacking = [...page.head.querySelectorAll<HTMLElement>(STYLES)].filter(({ outerHTML }) => !own.has(outerHTML));
  document.head.prepend(...lacking);
  const linked = lacking.filter(({ tagName }) => tagName === 'LINK');
  await Promise.all(linked.map((link) => new Promise((settle) => (link.onload = link.onerror = settle))));
}
