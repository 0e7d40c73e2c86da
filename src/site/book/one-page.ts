import { HTMLElement, parse } from 'node-html-parser';

/** The attributes that name an id, and how. */
const ID_LIST = /^(aria-labelledby|aria-describedby|for)$/;
const ID_LINK = /^(xlink:)?href$/;
const ID_URL = /(url\(['"]?#)/g;

/** How many letters fit across one of the booklet's two columns, and what a cell's padding takes of them. */
const LETTERS_IN_A_COLUMN = 54;
const CELL_PADDING = 1.5;
/** A column of sentences is hard to read in fewer letters than this. */
const LETTERS_FOR_SENTENCES = 18;

const levelOf = (node?: HTMLElement | null): number => Number(/^H(\d)$/.exec(node?.tagName ?? '')?.[1] ?? Infinity);

/** Takes out each calculator, and a heading that had nothing else under it. */
function dropCalculators(root: HTMLElement): void {
  for (const script of root.querySelectorAll('script')) script.remove();
  for (const style of root.querySelectorAll('style')) if (style.text.startsWith('astro-island')) style.remove();
  for (const island of root.querySelectorAll('astro-island')) {
    const [above, below] = [island.previousElementSibling, island.nextElementSibling];
    if (levelOf(above) < Infinity && (!below || levelOf(below) <= levelOf(above))) above?.remove();
    island.remove();
  }
}

/** Keeps off paper a paragraph that offers a tool and is mostly links. */
function hideOffers(root: HTMLElement): void {
  for (const paragraph of root.querySelectorAll('p')) {
    const linked = paragraph.querySelectorAll('a').reduce((letters, { text }) => letters + text.length, 0);
    if (paragraph.querySelector('a[href*="/tools/"]') && linked > paragraph.text.length / 2)
      paragraph.classList.add('no-print');
  }
}

/** Moves the headings of a page's own text, which start at the second level, below the title that it has here. */
function lowerHeadings(text: HTMLElement): void {
  const by = Number(text.getAttribute('data-under')) - 1;
  for (const heading of text.querySelectorAll('h2, h3, h4')) heading.tagName = `h${Math.min(6, levelOf(heading) + by)}`;
}

/** Starts each id in a page's own text with `prefix`, and follows it in the links and pictures that name it. */
function prefixIds(text: HTMLElement, prefix: string): void {
  const seen = new Set<string>();
  for (const node of text.querySelectorAll('*'))
    for (const [name, value] of Object.entries(node.attributes)) {
      if (name === 'id' && seen.has(value)) node.removeAttribute(name);
      else if (name === 'id' || ID_LIST.test(name)) node.setAttribute(name, value.replace(/\S+/g, `${prefix}$&`));
      else if (ID_LINK.test(name) && value.startsWith('#')) node.setAttribute(name, `#${prefix}${value.slice(1)}`);
      else if (value.includes('url(')) node.setAttribute(name, value.replace(ID_URL, `$1${prefix}`));
      if (name === 'id') seen.add(value);
    }
}

/** Turns each link to a page that is here into a jump, and gives the mark of a ruling that ruling's number. */
function linkWithin(root: HTMLElement): void {
  const ids = new Set(root.querySelectorAll('[id]').map((node) => node.getAttribute('id')));
  const parts = new Map(root.querySelectorAll('[data-page]').map((part) => [part.getAttribute('data-page'), part]));
  for (const link of root.querySelectorAll('a[href]')) {
    const [address, anchor] = (link.getAttribute('href') ?? '').split('#');
    const part = parts.get(address);
    if (!part) continue;
    const within = `${part.id}--${decodeURIComponent(anchor ?? '')}`;
    link.setAttribute('href', `#${ids.has(within) ? within : part.id}`);
    link.classList.remove('cite');
    const number = part.getAttribute('data-number');
    if (number) link.querySelector('sup')?.setAttribute('data-number', number);
  }
}

/** The fewest letters across that a table needs, if it breaks no word and no short row head. */
function lettersAcross(table: HTMLElement): number {
  const widest: number[] = [];
  for (const row of table.querySelectorAll('tr'))
    row.querySelectorAll('th, td').forEach((cell, column) => {
      const staysWhole = cell.hasAttribute('scope') && !cell.classList.length;
      const words = (staysWhole ? [cell.text.trim()] : cell.text.split(/[ \n]/)).map(({ length }) => length);
      widest[column] = Math.max(
        widest[column] ?? 0,
        cell.classList.contains('long') ? LETTERS_FOR_SENTENCES : 0,
        ...words,
      );
    });
  return widest.reduce((sum, letters) => sum + letters + CELL_PADDING, 0);
}

/**
 * Wraps each run of a chapter's rules in a box that prints in columns, and leaves out any rule whose table is too wide.
 * With `column-span` instead, Chromium splits whatever follows that rule at the foot of a sheet.
 */
function setInColumns(chapter: HTMLElement): void {
  const runs: HTMLElement[] = [];
  let run: HTMLElement | undefined;
  for (const child of chapter.childNodes.filter((node) => node instanceof HTMLElement)) {
    if (child.querySelectorAll('table').some((table) => lettersAcross(table) > LETTERS_IN_A_COLUMN)) {
      runs.push(child);
      run = undefined;
      continue;
    }
    if (!run) runs.push((run = new HTMLElement('div', {}, 'class="book-columns"')));
    run.appendChild(child);
  }
  chapter.set_content(runs);
}

/**
 * Binds many pages into one. In `html`, the part that stands for a page has an `id`, and that page's address as
 * `data-page`. The page's own text is inside it, with the level of the part's title as `data-under`. What
 * `data-columns` holds is set in columns.
 */
export function asOnePage(html: string): string {
  const root = parse(html);
  dropCalculators(root);
  hideOffers(root);
  for (const text of root.querySelectorAll('[data-under]')) {
    lowerHeadings(text);
    prefixIds(text, `${text.closest('[data-page]')?.id}--`);
  }
  root.querySelectorAll('[data-columns]').forEach(setInColumns);
  linkWithin(root);
  return root.toString();
}
