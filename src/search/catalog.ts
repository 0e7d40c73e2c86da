/** What the build tells the browser about the site, beside Pagefind's index of the text. */
export interface Catalog {
  readonly games: readonly CatalogGame[];
  readonly pages: readonly CatalogPage[];
  readonly wordList: WordList;
}

export interface CatalogGame {
  readonly id: string;
  readonly title: string;
  /** The supporting games that its rules link to, which are searched with it. */
  readonly builtOn: readonly string[];
  /** Every word on its pages. */
  readonly vocabulary: readonly string[];
}

/** A page as its frontmatter describes it. */
export interface ListedPage {
  readonly path: string;
  readonly game: string;
  readonly kind: 'rule' | 'ruling' | 'calculator' | 'garage' | 'tracker';
  readonly title: string;
  readonly summary: string;
  readonly aliases: readonly string[];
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

export interface Listing {
  readonly games: readonly { readonly id: string; readonly title: string; readonly supporting: boolean }[];
  readonly pages: readonly ListedPage[];
}

export interface CatalogPage extends ListedPage {
  /** Pagefind's id for it. A tool has no text to index, and so none. */
  readonly id?: string;
  /** How many rules and rulings link to it. */
  readonly linkedFrom: number;
  /** Its headings and bold words. */
  readonly headings: readonly string[];
  readonly tables: readonly CatalogTable[];
}

export interface CatalogTable {
  readonly caption: string;
  readonly heads: readonly string[];
  readonly rows: readonly (readonly [anchor: string, ...cells: string[]])[];
}

export interface WordList {
  readonly spellings: readonly (readonly [variant: string, standard: string])[];
  readonly synonyms: readonly Synonyms[];
}

export interface Synonyms {
  readonly typed: readonly string[];
  readonly meant: readonly string[];
  /** The one game in which it holds. */
  readonly game?: string;
}
