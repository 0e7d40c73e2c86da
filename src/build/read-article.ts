import { parse, type HTMLElement } from 'node-html-parser';
import { OUR_MARK, TOP, type CatalogTable, type Section } from '../search/catalog';

export interface Article {
  readonly text: string;
  readonly headings: readonly string[];
  readonly tables: readonly CatalogTable[];
  readonly sections: readonly Section[];
  readonly links: readonly string[];
}

const SENTENCE_END = /(?<=[.?!][”’)]?(?: \[[a-z ]+\])?) (?=[A-Z“`])/;
/** Such a sentence makes no sense without the one before it, and nor does a very short one. */
const LEANS_BACK =
  /^(It|Its|That|This|These|Those|They|Their|He|She|But|And|Or|So|Then|Otherwise|If so|If not|On|At \d)\b/;
const FEWEST_LETTERS = 40;

const markedText = (node: HTMLElement): string => node.text.replace(/\s+/g, ' ').trim();
const cellText = (node: HTMLElement): string => markedText(node).replaceAll('`', '');
const plainText = (node: HTMLElement): string => cellText(node).replace(OUR_MARK, '');

const readTable = (table: HTMLElement, under: string): CatalogTable => ({
  under,
  caption: table.closest('figure')?.querySelector('figcaption')?.text.trim() ?? '',
  heads: table.querySelectorAll('thead th').map(plainText),
  rows: table.querySelectorAll('tbody tr[id]').map((row) => [row.id, ...row.querySelectorAll('th, td').map(cellText)]),
});

/** A paragraph's sentences, each joined to the one before if it cannot stand alone. */
export function sentencesIn(paragraph: string): string[] {
  const sentences: string[] = [];
  for (const sentence of paragraph.split(SENTENCE_END).filter(Boolean)) {
    const last = sentences.at(-1);
    const leans = last && (LEANS_BACK.test(sentence) || Math.min(last.length, sentence.length) < FEWEST_LETTERS);
    sentences.push(leans ? `${sentences.pop()} ${sentence}` : sentence);
  }
  return sentences;
}

function sentencesOf(block: HTMLElement): string[] {
  if (block.querySelector('dt')) return [block.querySelectorAll('dt, dd').map(markedText).join(':\t')];
  const own = block.clone() as HTMLElement;
  for (const inner of own.querySelectorAll('p, ol, ul')) inner.remove();
  return sentencesIn(markedText(own)).filter((sentence) => !sentence.startsWith('See '));
}

/** The prose and the tables, each with the heading that it stands under. */
function readInOrder(article: HTMLElement): Pick<Article, 'sections' | 'tables'> {
  const sections: (Section & { sentences: string[] })[] = [];
  const tables: CatalogTable[] = [];
  let under = { anchor: TOP, heading: '' };
  for (const block of article.querySelectorAll('h2, h3, table, p, li, .stats > div, .picture figcaption')) {
    if (/^H\d$/.test(block.tagName)) under = { anchor: block.id, heading: plainText(block) };
    else if (block.tagName === 'TABLE') tables.push(readTable(block, under.anchor));
    else if (!['lead', 'aside-title'].some((name) => block.classList.contains(name))) {
      const example = block.closest('.aside')?.querySelector('.aside-title');
      const place = example ? { ...under, heading: plainText(example).replace(' ', ': '), isExample: true } : under;
      if (sections.at(-1)?.heading !== place.heading) sections.push({ ...place, sentences: [] });
      sections.at(-1)?.sentences.push(...sentencesOf(block));
    }
  }
  return { sections, tables };
}

/** What search reads of a built page: its article, without any calculator inside it. */
export function readArticle(html: string): Article {
  const marked = html
    .replace(/<\/(p|li|t[hd]|d[td]|h\d|figcaption|div)>/g, ' $&')
    .replace(/<sup data-pagefind-ignore>&nbsp;([a-z ]+)<\/sup>/g, ' [$1]')
    .replace(/<button class="dice"[^>]*>([^<]*)<\/button>/g, '`$1`');
  const article = parse(marked).querySelector('[data-pagefind-body]');
  if (!article) throw new Error('A rule or ruling has no <article data-pagefind-body>.');
  for (const skipped of article.querySelectorAll('[data-pagefind-ignore], astro-island, script, style'))
    skipped.remove();
  return {
    text: plainText(article),
    headings: [...new Set(article.querySelectorAll('h2, h3, strong, .table figcaption').map(plainText))],
    ...readInOrder(article),
    links: article.querySelectorAll('a').map((link) => link.getAttribute('href') ?? ''),
  };
}
