import { getCollection, type CollectionEntry } from 'astro:content';
import { stopOn } from '@/build/stop-on';
import { findFaults, gameOf, nameOf } from './faults';
import { byImportance } from './ruling-order';

type Addressed<Entry> = Entry & { readonly name: string; readonly path: string };

export type Rule = Addressed<CollectionEntry<'rules'>>;
export type Ruling = Addressed<CollectionEntry<'rulings'>>;
export type Tool = Addressed<CollectionEntry<'tools'>>;
export type Chapter = Addressed<CollectionEntry<'chapters'>> & { readonly rules: readonly Rule[] };

export type Game = Addressed<CollectionEntry<'games'>> & {
  readonly chapters: readonly Chapter[];
  /** In reading order. */
  readonly rules: readonly Rule[];
  /** The most important first. */
  readonly rulings: readonly Ruling[];
  readonly tools: readonly Tool[];
  readonly quickReference?: CollectionEntry<'quickReferences'>;
  readonly firstGame?: CollectionEntry<'firstGames'>;
};

export const RULING_KINDS: Readonly<Record<Ruling['data']['kind'], { label: string; meaning: string }>> = {
  erratum: { label: 'Erratum', meaning: 'The book is wrong, and there is one sensible fix.' },
  ruling: { label: 'Ruling', meaning: 'The book allows more than one reading, and we chose.' },
  'house-rule': { label: 'House rule', meaning: 'We invented this to fill a hole.' },
  missing: { label: 'Missing', meaning: 'The book has lost this or never had it, and we leave it open.' },
};

const CODE = import.meta.glob<string>(['/src/games/**/*.{ts,tsx,astro}', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const TOOL_KINDS = ['calculator', 'garage', 'tracker'];

const byToolOrder = (a: Tool, b: Tool): number =>
  TOOL_KINDS.indexOf(a.data.kind) - TOOL_KINDS.indexOf(b.data.kind) || a.data.order - b.data.order;

async function loadGames(): Promise<Game[]> {
  const content = {
    games: await getCollection('games'),
    chapters: await getCollection('chapters'),
    rules: await getCollection('rules'),
    rulings: await getCollection('rulings'),
    tools: await getCollection('tools'),
    quickReferences: await getCollection('quickReferences'),
    firstGames: await getCollection('firstGames'),
  };
  stopOn(findFaults(content, CODE), import.meta.env.DEV);

  const assemble = (game: CollectionEntry<'games'>): Game => {
    const own = <Entry extends { id: string }>(entries: Entry[], folder: string): Addressed<Entry>[] =>
      entries
        .filter((entry) => gameOf(entry) === game.id)
        .map((entry) => ({ ...entry, name: nameOf(entry), path: `/${game.id}/${folder}${nameOf(entry)}/` }))
        .sort((a, b) => a.name.localeCompare(b.name, 'en'));
    const inOrder = <Entry extends { name: string }>(names: string[], entries: Entry[]): Entry[] =>
      names.flatMap((name) => entries.find((entry) => entry.name === name) ?? []);

    const rules = own(content.rules, 'rules/');
    const chapters = inOrder(game.data.chapters, own(content.chapters, '')).map((chapter) => ({
      ...chapter,
      rules: inOrder(chapter.data.rules, rules),
    }));
    return {
      ...game,
      name: game.id,
      path: `/${game.id}/`,
      chapters,
      rules: chapters.flatMap((chapter) => chapter.rules),
      rulings: own(content.rulings, 'rulings/').sort(byImportance(game.data.arguments)),
      tools: own(content.tools, 'tools/').sort(byToolOrder),
      quickReference: content.quickReferences.find((entry) => gameOf(entry) === game.id),
      firstGame: content.firstGames.find((entry) => gameOf(entry) === game.id),
    };
  };
  return content.games.map(assemble).sort((a, b) => a.data.order - b.data.order);
}

let loaded: Promise<Game[]> | undefined;

/** Every game with its pages, checked. */
export function getGames(): Promise<Game[]> {
  return import.meta.env.DEV ? loadGames() : (loaded ??= loadGames());
}

export async function getGame(id: string | undefined): Promise<Game | undefined> {
  return (await getGames()).find((game) => game.id === id);
}

/** The ruling at an address, which may have an anchor. */
export async function rulingAt(path: string): Promise<Ruling | undefined> {
  return (await getGame(path.split('/')[1]))?.rulings.find((ruling) => path.startsWith(ruling.path));
}

export const rulesNamed = (game: Game, names: readonly string[]): Rule[] =>
  names.flatMap((name) => game.rules.find((rule) => rule.name === name) ?? []);
