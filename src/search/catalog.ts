/** What the build tells the browser about the site, beside Pagefind's index of the text. */
export interface Catalog {
  /** A word that every record of this build's index holds, and no other build's. */
  readonly edition: string;
  readonly games: readonly CatalogGame[];
  readonly pages: readonly CatalogPage[];
  readonly wordList: WordList;
}

export interface ListedGame {
  readonly id: string;
  readonly title: string;
  readonly nicknames: readonly string[];
}

export interface CatalogGame extends ListedGame {
  /** The supporting games that its rules link to, which are searched with it. */
  readonly builtOn: readonly string[];
  /** Every word on its pages. */
  readonly vocabulary: readonly string[];
}

/** A page as its frontmatter describes it. Any other page of the site is of the kind `page`, and its head describes it. */
export interface ListedPage {
  readonly path: string;
  /** Empty for a page of no game. */
  readonly game: string;
  readonly kind: 'rule' | 'ruling' | 'calculator' | 'garage' | 'tracker' | 'page';
  readonly title: string;
  readonly summary: string;
  readonly aliases: readonly string[];
  /** What players ask of it, under the anchor that answers, or under `TOP`. */
  readonly questions: Readonly<Record<string, readonly string[]>>;
  /** Where the book has it. */
  readonly section?: string;
  readonly terms?: Readonly<Record<string, string>>;
  /** The paths of the rules that a ruling or tool belongs to, its own first. */
  readonly rules?: readonly string[];
  /** The class and the text of a ruling's tag. */
  readonly tag?: readonly [kind: string, label: string];
  /** A ruling that only mends a typo or the bookkeeping. */
  readonly minor?: boolean;
}

/** Stands for the page as a whole, where an anchor is due. */
export const TOP = 'top';

/** Rules and rulings have their text in Pagefind. Other pages are found by their labels. */
export const hasText = ({ kind }: ListedPage): boolean => kind === 'rule' || kind === 'ruling';

export interface Listing {
  readonly games: readonly (ListedGame & { readonly supporting: boolean })[];
  readonly pages: readonly ListedPage[];
}

export interface CatalogPage extends ListedPage {
  /** How many rules and rulings link to it. */
  readonly linkedFrom: number;
  /** Its headings and bold words. */
  readonly headings: readonly string[];
  readonly tables: readonly CatalogTable[];
}

export interface CatalogTable {
  /** The anchor of the heading that it stands under. */
  readonly under: string;
  readonly caption: string;
  readonly heads: readonly string[];
  readonly rows: readonly (readonly [anchor: string, ...cells: string[]])[];
}

/** In a cell or sentence, the mark that says some words are ours: `[ruling]`. */
export const OUR_MARK = / ?\[([a-z ]+)\]/g;

/** A run of a rule's prose. Its sentences have dice in backticks, `OUR_MARK`s, and a tab after a figure's label. */
export interface Section {
  readonly anchor: string;
  readonly heading: string;
  readonly isExample?: boolean;
  readonly sentences: readonly string[];
}

/** Each rule's prose, by its path. */
export type Prose = Readonly<Record<string, readonly Section[]>>;

export interface WordList {
  readonly spellings: readonly (readonly [variant: string, standard: string])[];
  readonly synonyms: readonly Synonyms[];
}

export interface Synonyms {
  readonly typed: readonly string[];
  readonly meant: readonly string[];
  /** What is meant is only the nearest thing, and not another name for it. */
  readonly isLoose?: boolean;
  /** The one game in which it holds. */
  readonly game?: string;
}
