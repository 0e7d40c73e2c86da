import { element } from '../element';
import { rewriteEntry } from '../history';
import { adoptStyles, fetchPage } from './other-page';
import { openSheet } from '../sheet';

/** One preview opens over another, which waits as it was left. Back closes the top one, and Close all of them. */
const shown = new Map<HTMLDialogElement, string>();

/** For a reload, or for coming back from another page. */
const notePreviews = (): void => rewriteEntry({ previews: [...shown.values()] });

function show(url: string, page: Document, content: Element): void {
  const heading = content.querySelector('h1');
  // A calculator stays on its own page, which the rule links to.
  for (const dropped of [heading, ...content.querySelectorAll('astro-island, script')]) dropped?.remove();
  adoptStyles(page);
  const link = element('a', { className: 'button open-page', href: url }, 'Open page');
  const actions = element('div', { className: 'preview-actions' }, link, ...page.querySelectorAll('[data-line]'));
  const opened = openSheet(heading?.textContent ?? page.title, [content, actions]);
  opened.classList.add('preview');
  opened.style.cssText = page.documentElement.style.cssText;
  shown.set(opened, url);
  notePreviews();
  opened.addEventListener('close', () => {
    shown.delete(opened);
    notePreviews();
    if (opened.returnValue !== 'back') [...shown.keys()].at(-1)?.close();
  });
  const anchor = decodeURIComponent(new URL(url).hash.slice(1));
  const target = [...content.querySelectorAll('[id]')].find(({ id }) => id === anchor);
  target?.classList.add('lit');
  target?.scrollIntoView({ block: target.tagName === 'TR' ? 'center' : 'start' });
  opened.dispatchEvent(new Event('previewed', { bubbles: true }));
}

let latest: string | undefined;

/** Opens a rule or ruling in a sheet over the page, or goes to it if what came is no such page. */
export async function preview(url: string): Promise<void> {
  if (latest === url) return;
  latest = url;
  const page = await fetchPage(url);
  if (latest !== url) return;
  latest = undefined;
  if (!page) return;
  const content = page.querySelector('[data-preview]');
  if (!content) return location.assign(url);
  show(url, page, content);
}

export async function reopenPreviews(urls: readonly string[]): Promise<void> {
  for (const url of urls) await preview(url);
}
