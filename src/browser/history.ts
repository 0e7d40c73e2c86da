// Each open sheet has a history entry at the page's own address, so that Back closes it. A sheet that is closed by hand
// leaves its entry for the next one, since going back would race with whatever the player does next. Back passes over
// such an entry.

interface Entry {
  readonly url: string;
  /** `sheets` is how many it stands for. An entry that has never had one over it does not say. */
  readonly notes: { readonly sheets?: number };
}

/** What is still to be written. Safari refuses more than 100 writes in 10 seconds. */
let refused: Entry | undefined;
let retry: number | undefined;
const RETRY_MS = 500;

const entryNow = (): Entry => refused ?? { url: location.href, notes: { ...history.state } };

/** The open sheets, lowest first. */
const closers: (() => void)[] = [];
let here: Entry | undefined;

/** Changes this entry's address, and adds to what it notes. */
export function rewriteEntry(notes: object, url: string | URL = entryNow().url): void {
  here = { url: String(url), notes: { ...entryNow().notes, ...notes } };
  clearTimeout(retry);
  try {
    history.replaceState(here.notes, '', url);
    refused = undefined;
  } catch {
    refused = here;
    retry = window.setTimeout(() => refused && rewriteEntry({}), RETRY_MS);
  }
}

/** Has Back call `close`. Call what it gives back once the sheet has closed, in whatever way. */
export function closeOnBack(close: () => void): () => void {
  const { sheets = closers.length } = entryNow().notes;
  closers.push(close);
  if (sheets < closers.length) {
    rewriteEntry({ sheets });
    // By the time Back comes here, the page may have been scrolled on.
    history.scrollRestoration = 'manual';
    try {
      history.pushState({ ...history.state, sheets: closers.length }, '');
    } catch {
      // Refused too. The sheet opens all the same.
    }
    history.scrollRestoration = 'auto';
    here = entryNow();
  }
  return () => void (closers.includes(close) && closers.splice(closers.indexOf(close), 1));
}

export function followBack(): void {
  here ??= entryNow();
  addEventListener('popstate', () => {
    const left = here;
    refused = undefined;
    here = entryNow();
    const { sheets } = here.notes;
    if (sheets === undefined || left?.notes.sheets === undefined) return;
    // What a tool wrote to the address under a sheet outlasts the sheet.
    rewriteEntry({ ...left.notes, sheets }, left.url);
    setTimeout(() => (history.scrollRestoration = 'auto'));
    const closing = closers.splice(sheets).reverse();
    for (const close of closing) close();
    if (!closing.length && sheets < left.notes.sheets) history.back();
  });
}
