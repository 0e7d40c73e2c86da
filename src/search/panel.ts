import { replaceQuery } from '@/browser/query';
import { rewriteEntry } from '@/browser/history';
import { hasExtras, loadExtras, loadSearch } from './load';
import { linksIn, type Pasted } from './pasted-link';
import { LONGEST_QUERY } from './query';
import { linkItem, resultItem, toolLink } from './result-items';
import { statusOf } from './status';
import { showSum } from './sum/show-sum';

const STOPS = '.sum :is(a, button), ol a';

/** The link that was followed, and how far down the screen it stood. */
interface Place {
  readonly link: number;
  readonly top: number;
}

const refusalOf = ({ hasShortened }: Pasted): string =>
  hasShortened ? 'That link has dots where it was cut short. Copy the whole link.' : 'That is not a Glovebox link.';

/** Brings the markup of `Search.astro` to life. The address follows the query. */
export function runPanel(form: HTMLFormElement, start: URLSearchParams): void {
  const part = <Part extends HTMLElement>(selector: string): Part => form.querySelector(selector) as Part;
  const box = part<HTMLInputElement>('[name=q]');
  const filter = part<HTMLSelectElement>('[name=game]');
  const list = part('[aria-label=Results]');
  const status = part('[role=status]');
  const links = (): HTMLAnchorElement[] => [...form.querySelectorAll('a')];
  /** A link is not searched for, nor kept in the address, where one that was cut short would mean something else. */
  const query = (): string => (linksIn(box.value) ? '' : box.value.slice(0, LONGEST_QUERY));
  let latest = 0;
  let shown: Promise<void>;

  async function show(summed = showSum(form, query())): Promise<void> {
    const turn = ++latest;
    const pasted = linksIn(box.value);
    const typed = query();
    list.ariaBusy = 'true';
    try {
      const { catalog, search } = await loadSearch();
      if (turn !== latest) return;
      const wasWhole = hasExtras();
      const answer = await search(typed, filter.value || undefined);
      if (turn !== latest) return;
      list.replaceChildren(...answer.results.map((result) => resultItem(result, catalog, typed)));
      part('.elsewhere ol').replaceChildren(...answer.elsewhere.map((result) => resultItem(result, catalog, typed)));
      part('.instead ol').replaceChildren(...answer.instead.map((result) => resultItem(result, catalog, typed)));
      part('nav').replaceChildren(...answer.tools.map((tool) => toolLink(tool, catalog)));
      const linked = pasted?.links.map((link) => linkItem(link, catalog)).find(Boolean);
      if (linked) list.append(linked);
      status.textContent = linked
        ? 'A Glovebox link'
        : pasted
          ? refusalOf(pasted)
          : typed.trim() && statusOf(answer, catalog);
      status.classList.toggle('notice', !!answer.absent || (!!answer.corrected && answer.results.length > 0));
      // The results stand meanwhile, and are drawn again with their sentences.
      const hasMore = !wasWhole && (await loadExtras().then(hasExtras, hasExtras));
      if (turn !== latest) return;
      if (hasMore) return await show(summed);
    } catch {
      list.replaceChildren();
      status.textContent = 'Search could not be loaded. Check your connection, then reload the page.';
    }
    await summed;
    if (turn === latest) list.ariaBusy = 'false';
  }

  function keepAddress(): void {
    const given = Object.entries({ q: query(), game: filter.value }).filter(([, value]) => value);
    replaceQuery(['q', 'game'], new URLSearchParams(given));
  }

  function returnTo(place?: Place): void {
    const link = place && links()[place.link];
    if (!link) return;
    link.focus({ preventScroll: true });
    (form.closest('dialog') ?? window).scrollBy(0, link.getBoundingClientRect().top - place.top);
  }

  form.addEventListener('input', () => {
    if (history.state?.place ?? history.state?.picks) rewriteEntry({ place: undefined, picks: undefined });
    keepAddress();
    shown = show();
  });

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    await shown;
    const first = form.querySelector<HTMLElement>(STOPS);
    // A sum is read where it stands, so Enter only puts the keyboard away.
    if (first?.closest('.sum')) first.focus();
    else first?.click();
  });

  form.addEventListener('click', ({ target }) => {
    const link = (target as Element).closest('a');
    if (!link) return;
    const place: Place = { link: links().indexOf(link), top: link.getBoundingClientRect().top };
    rewriteEntry({ place });
  });

  form.addEventListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, isComposing } = event;
    if (target === filter || ctrlKey || metaKey || isComposing) return;
    if (/^([^/ ]|Backspace)$/.test(key)) return box.focus();
    if (key !== 'ArrowDown' && key !== 'ArrowUp') return;
    event.preventDefault();
    const stops = [box, ...form.querySelectorAll<HTMLElement>(STOPS)];
    stops[stops.indexOf(target as HTMLElement) + (key === 'ArrowDown' ? 1 : -1)]?.focus();
  });

  box.value ||= start.get('q') ?? '';
  filter.value ||= start.get('game') ?? '';
  if (filter.selectedIndex < 0) filter.value = '';
  const place: Place | undefined = history.state?.place;
  if (!place) box.focus();
  keepAddress();
  if (box.value) status.textContent = 'Searching…';
  shown = show().then(() => returnTo(place));
}
