import { tidyLink } from '@/core/tidy-link';

/** A word that starts with a scheme, or with a host and then a slash. */
const LINK = /^(https?:\/\/|[\w.-]+(\.[a-z]{2,24}|:\d{2,5})\/)/i;
/** Forums put these into a long word so that it can wrap. */
const UNSEEN = /\p{Cf}/gu;
/** Brackets and Markdown, spaces and signs from outside ASCII, and the start of another link. */
const AROUND = /[<>()[\]"*`|]|[^!-~\p{L}\p{N}…]|(?=https?:\/\/)/iu;
const DOTS = /…|\.{3}/;

export interface Pasted {
  readonly links: readonly URL[];
  /** Chat shows a long link as its start and some dots. What is left of a query would give a wrong answer. */
  readonly hasShortened: boolean;
}

function urlOf(word: string): URL[] {
  try {
    return [new URL(tidyLink(word).replace(/^(?!https?:)/i, 'https://'))];
  } catch {
    return [];
  }
}

/** The links in some text, or nothing if it has none. Share puts a line before its link, and people copy both. */
export function linksIn(text: string): Pasted | undefined {
  const words = text
    .replace(UNSEEN, '')
    .split(AROUND)
    .filter((word) => LINK.test(word));
  const links = words.filter((word) => !DOTS.test(word)).flatMap(urlOf);
  const hasShortened = words.some((word) => DOTS.test(word));
  return links.length || hasShortened ? { links, hasShortened } : undefined;
}

/**
 * The path, from our root, that a link names. A link to another copy of Glovebox, such as a friend's laptop, counts if
 * it ends in one of `paths`.
 */
export function pathHere(link: URL, root: URL, paths: readonly string[]): string | undefined {
  const folder = link.pathname.replace(/\/?(index\.html)?$/, '/');
  const listed = paths.find((path) => folder.endsWith(path));
  const isOurs = link.host === root.host && folder.startsWith(root.pathname);
  return listed ?? (isOurs ? `/${link.pathname.slice(root.pathname.length)}` : undefined);
}
