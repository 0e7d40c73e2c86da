import type { Chapter, Game, Rule, Ruling } from '../content/games';
import { byChapter } from '../content/ruling-order';

/** How a game's book is numbered. Paper has no links, so its contents, marks and glossary go by these numbers. */
export interface Outline {
  /** `4` for a chapter, `4.2` for a rule, and a ruling's place in the appendix. */
  readonly numbers: ReadonlyMap<Chapter | Rule | Ruling, string>;
  readonly appendix: readonly { readonly title: string; readonly rulings: readonly Ruling[] }[];
}

export function outlineOf({ chapters, rulings }: Game): Outline {
  const groups = byChapter(chapters, rulings);
  const appendix = [
    ...groups.map(({ chapter, major }) => ({ title: chapter.data.title, rulings: major })),
    { title: 'Typos and bookkeeping', rulings: groups.flatMap(({ minor }) => minor) },
  ].filter((group) => group.rulings.length);

  const numbers = new Map<Chapter | Rule | Ruling, string>();
  chapters.forEach((chapter, i) => {
    numbers.set(chapter, `${i + 1}`);
    chapter.rules.forEach((rule, j) => numbers.set(rule, `${i + 1}.${j + 1}`));
  });
  appendix.flatMap((group) => group.rulings).forEach((ruling, i) => numbers.set(ruling, `${i + 1}`));
  return { numbers, appendix };
}
