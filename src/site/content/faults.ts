import { citedPath } from '@/core/cite';

/** What the checks need of a content file. `id` is its path under `content/`, without `/index` or `.mdx`. */
export interface Page {
  readonly id: string;
  readonly filePath?: string;
  readonly body?: string;
  readonly data: {
    readonly summary?: string;
    readonly verdict?: string;
    readonly rules?: readonly string[];
    readonly chapters?: readonly string[];
    readonly arguments?: readonly string[];
    readonly minor?: boolean;
    readonly formerIds?: readonly string[];
    readonly compare?: Readonly<Record<string, { readonly rules: readonly string[] }>>;
  };
}

export type Content = Readonly<Record<'games' | 'chapters' | 'rules' | 'rulings' | 'tools', readonly Page[]>>;

export const gameOf = ({ id }: Pick<Page, 'id'>): string => id.slice(0, (id + '/').indexOf('/'));
export const nameOf = ({ id }: Pick<Page, 'id'>): string => id.slice(id.lastIndexOf('/') + 1);

const KINDS = ['rules', 'rulings', 'tools'] as const;
const LONGEST_SUMMARY = 200;
const ARGUMENTS = 10;
const CITES = /(?<=['"`(])(?:rule|ruling|tool):[\w/-]+(?=['"`)#?])/g;

function* duplicateIds(content: Content): Generator<string> {
  for (const kind of KINDS) {
    const owners = new Map<string, Page>();
    for (const page of content[kind])
      for (const id of [nameOf(page), ...(page.data.formerIds ?? [])]) {
        const owner = owners.get(`${gameOf(page)}/${id}`);
        if (owner) yield `${page.filePath}: the id "${id}" is taken by ${owner.filePath}. Rename one of them.`;
        owners.set(`${gameOf(page)}/${id}`, page);
      }
  }
}

/** Each child is listed by the index of its folder, and that index lists nothing else. */
function* misfiled(parents: readonly Page[], children: readonly Page[], key: 'rules' | 'chapters'): Generator<string> {
  const listed = parents.flatMap((parent) => (parent.data[key] ?? []).map((name) => `${parent.id}/${name}`));
  const home = key === 'rules' ? 'chapter' : 'game';
  for (const child of children) {
    const index = `content/${child.id.replace(/[^/]+$/, 'index.mdx')}`;
    const times = listed.filter((id) => id === child.id).length;
    if (times === 0) yield `${child.filePath}: it is in no ${home}. Add "${nameOf(child)}" to "${key}" in ${index}.`;
    if (times > 1) yield `${index}: "${nameOf(child)}" is listed ${times} times. Keep one.`;
  }
  const written = new Set(children.map(({ id }) => id));
  for (const parent of parents)
    for (const name of parent.data[key] ?? [])
      if (!written.has(`${parent.id}/${name}`))
        yield `${parent.filePath}: "${key}" lists "${name}", which is not in its folder. Write it or take it off the list.`;
}

function* missingSummaries(content: Content): Generator<string> {
  for (const { filePath, data } of Object.values(content).flat()) {
    const key = data.verdict === undefined ? 'summary' : 'verdict';
    const { length } = (data[key] ?? '').trim();
    if (!length) yield `${filePath}: it has no ${key}. Add "${key}:" with one sentence that gives the answer.`;
    if (length > LONGEST_SUMMARY)
      yield `${filePath}: its ${key} has ${length} characters. Shorten it to ${LONGEST_SUMMARY}.`;
  }
}

/** A game names ten arguments, or all that it has, and each is a ruling that changes play. */
function* wrongArguments({ games, rulings }: Content): Generator<string> {
  for (const { id, filePath, data } of games) {
    const candidates = rulings.filter((ruling) => gameOf(ruling) === id && !ruling.data.minor).map(nameOf);
    const named = data.arguments ?? [];
    for (const name of named.filter((each) => !candidates.includes(each)))
      yield `${filePath}: "arguments" lists "${name}", which is no ruling or a minor one. Name one that changes play.`;
    const due = Math.min(ARGUMENTS, candidates.length);
    if (named.length && (named.length !== due || new Set(named).size !== due))
      yield `${filePath}: "arguments" must list ${due} different rulings, the likeliest first.`;
  }
}

function* deadCites(content: Content, code: Readonly<Record<string, string>>): Generator<string> {
  const paths = new Set(KINDS.flatMap((kind) => content[kind].map((p) => `/${gameOf(p)}/${kind}/${nameOf(p)}/`)));
  function* check(file: string | undefined, game: string, text: string, rules: readonly string[]): Generator<string> {
    for (const cite of new Set([...(text.match(CITES) ?? []), ...rules.map((id) => `rule:${id}`)]))
      if (!paths.has(citedPath(cite, game) ?? ''))
        yield `${file}: "${cite}" leads to no page. Correct the id or write the page.`;
  }
  for (const page of Object.values(content).flat()) {
    const compared = Object.values(page.data.compare ?? {}).flatMap(({ rules }) => rules);
    const listed = content.chapters.includes(page) ? [] : (page.data.rules ?? []);
    yield* check(page.filePath, gameOf(page), page.body ?? '', [...listed, ...compared]);
  }
  for (const game of content.games)
    for (const [file, text] of Object.entries(code))
      if (file.includes(`src/games/${game.id}/`)) yield* check(file, game.id, text, []);
}

/** An author's mistakes, each naming its file and its fix. `code` is the games' source, by path. */
export function findFaults(content: Content, code: Readonly<Record<string, string>>): string[] {
  return [
    ...duplicateIds(content),
    ...misfiled(content.games, content.chapters, 'chapters'),
    ...misfiled(content.chapters, content.rules, 'rules'),
    ...content.rulings
      .filter(({ data }) => !data.rules?.length)
      .map(({ filePath }) => `${filePath}: it belongs to no rule. Add "rules: [the-rule-id]".`),
    ...missingSummaries(content),
    ...wrongArguments(content),
    ...deadCites(content, code),
  ];
}
