import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Synonyms, WordList } from '../search/catalog';
import { filesUnder } from './built-files';

const FILE = /^(?:([^/]+)\/)?search-words\.txt$/;

const phrasesOf = (list: string): string[] =>
  list
    .split(',')
    .map((phrase) => phrase.trim())
    .filter(Boolean);

/** Reads lines of `tyre = tire`, `cops > police`, `snow ~ rain` and `crash, collision`. See docs/search.md. */
export function parseWordList(text: string, game?: string): WordList {
  const spellings: [string, string][] = [];
  const synonyms: Synonyms[] = [];
  for (const line of text
    .split('\n')
    .map((each) => each.replace(/#.*/, '').trim())
    .filter(Boolean)) {
    const [typed = [], meant = typed, ...extra] = line.split(/[=>~]/).map(phrasesOf);
    const [standard = ''] = meant;
    if (extra.length || !typed.length || !standard || (meant === typed && typed.length < 2))
      throw new Error(
        `search-words.txt: cannot read "${line}". Write "tyre = tire", "cops > police", "snow ~ rain" or "gun, weapon".`,
      );
    if (line.includes('=')) spellings.push(...typed.map((variant): [string, string] => [variant, standard]));
    else synonyms.push({ typed, meant, isLoose: line.includes('~') || undefined, game });
  }
  return { spellings, synonyms };
}

/** The general list and each game's own, as one. */
export function readWordLists(content: string): WordList {
  const lists = filesUnder(content)
    .filter((file) => FILE.test(file))
    .map((file) => parseWordList(readFileSync(join(content, file), 'utf8'), FILE.exec(file)?.[1]));
  return {
    spellings: lists.flatMap(({ spellings }) => spellings),
    synonyms: lists.flatMap(({ synonyms }) => synonyms),
  };
}
