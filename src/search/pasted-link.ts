/** A word that starts with a scheme, or with a host and then a slash. */
const LINK = /^(https?:\/\/|[\w.-]+(\.[a-z]{2,24}|:\d{2,5})\/)/i;
const AROUND = /[\s<>()[\]"“”*`|]+|(?=https?:\/\/)/i;
const CLOSING_MARKS = ".,;:!?'’";

function withoutClosingMarks(word: string): string {
  let end = word.length;
  while (end && CLOSING_MARKS.includes(word.charAt(end - 1))) end--;
  return word.slice(0, end);
}

/** The first link in some text. Share puts a line of its own before the link, and people copy both. */
export function linkIn(text: string): URL | undefined {
  const word = text.split(AROUND).find((each) => LINK.test(each));
  if (!word) return undefined;
  try {
    return new URL(withoutClosingMarks(word).replace(/^(?!https?:)/i, 'https://'));
  } catch {
    return undefined;
  }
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
