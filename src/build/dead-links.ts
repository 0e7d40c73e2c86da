import { TOP, type ListedPage } from '../search/catalog';

/** A built site: each address, without the base path, and its HTML. Other files have none. */
export type BuiltSite = ReadonlyMap<string, string>;

const ORIGIN = 'https://site.invalid';

const valuesOf = (html: string, attribute: string): string[] =>
  [...html.matchAll(new RegExp(`<\\w[^<>]*? ${attribute}="([^"]*)"`, 'g'))].map(([, value = '']) =>
    value.replace(/&(amp|#38|#x26);/g, '&'),
  );

/** The content file behind an address, or the address itself if it has none. */
function sourceOf(path: string, contentFiles: readonly string[]): string {
  const [, game, folder, id] = path.split('/');
  const own = id
    ? `${folder === 'rules' ? '(?!rulings/|tools/)[^/]+' : folder}/${id}`
    : `(${folder}|${folder && `${folder}/`}index)`;
  const file = contentFiles.find((each) => new RegExp(`^${game}/${own}\\.mdx$`).test(each));
  return file ? `content/${file}` : `The page ${path}`;
}

/** Links to a page, row or heading that the site does not have, each with its file and its fix. */
export function findDeadLinks(site: BuiltSite, base: string, contentFiles: readonly string[]): string[] {
  const anchors = new Map([...site].map(([path, html]) => [path, new Set(valuesOf(html, 'id'))]));
  return [...site].flatMap(([path, html]) =>
    [...new Set(valuesOf(html, 'href'))].flatMap((link) => {
      const { origin, pathname, hash } = new URL(link, ORIGIN + base + path);
      if (origin !== ORIGIN) return [];
      const ids = pathname.startsWith(`${base}/`) ? anchors.get(pathname.slice(base.length)) : undefined;
      if (ids && (!hash || ids.has(decodeURIComponent(hash.slice(1))))) return [];
      const fix = ids ? 'has no such row or heading. Correct the anchor' : 'leads to no page. Correct the address';
      return [`${sourceOf(path, contentFiles)}: the link "${link}" ${fix}.`];
    }),
  );
}

/** Questions that are filed under a row or heading that their page does not have. */
export function findLostQuestions(
  site: BuiltSite,
  pages: readonly Pick<ListedPage, 'path' | 'questions'>[],
  contentFiles: readonly string[],
): string[] {
  return pages.flatMap(({ path, questions }) => {
    const anchors = [TOP, ...valuesOf(site.get(path) ?? '', 'id')];
    return Object.keys(questions)
      .filter((anchor) => !anchors.includes(anchor))
      .map(
        (anchor) =>
          `${sourceOf(path, contentFiles)}: "questions" names "${anchor}", which is no row or heading. Correct the anchor, or use "${TOP}".`,
      );
  });
}
