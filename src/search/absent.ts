import { rarity, type ByPlace } from './places';
import type { Sense } from './query';
import type { Scored } from './score';
import { isFiller } from './words';

/** Words that ride along in a question and are never what it is about. */
const CHATTER = new Set(
  `hey hi hello oh ok okay ugh um hmm lol omg wtf pls plz thanks sorry yes yeah yep nope well anyway again already still
  maybe guess think wonder remind remember forget forgot forgotten tell show know quick question help confused sure vs
  versus anyone anybody anything somebody someones everyone everybody everything nobody dude man mate bro buddy pal guy
  guys friend friends wife husband partner girlfriend boyfriend brother sister mom mum dad son daughter uncle aunt
  cousin roommate neighbor neighbour damn darn bloody crap stupid dumb silly today tonight tomorrow yesterday weekend
  monday tuesday wednesday thursday friday saturday sunday`.split(/\s+/),
);

/** How far the words before an unknown one say that the question is about it: "can I hack", "a drone", "my shiny". */
const CUES: readonly (readonly [before: RegExp, weight: number])[] = [
  [/\b(can|could|do|does|may) (i|we|you|he|she|they)$/, 2],
  [/\b(an?|any|there|about|rules? for)$/, 1.6],
  [/\b(my|our|his|her|their)$/, 0.7],
];
/** A word that is in no dictionary may be a name, and an adverb only colors the question. */
const UNLIKELY_TOPIC = 0.6;
/** With a first result this poor, the rest of the query has found nothing either. */
const POOR_SCORE = 1;

export interface Searched {
  readonly words: readonly string[];
  /** The senses that the game's pages hold. */
  readonly mentioned: readonly Sense[];
  readonly rarities: ByPlace;
  /** How many pages the rarities are counted over. */
  readonly pages: number;
  readonly first?: Scored;
}

/** The query's main word, if the game never mentions it: an unknown word that says more than all the known ones. */
export function absentWord(
  { words, mentioned, rarities, pages, first }: Searched,
  isEnglish: (word: string) => boolean,
): string | undefined {
  const known = new Set(mentioned.flatMap(({ places }) => places));
  const isAside = (word = ''): boolean => isFiller(word) || CHATTER.has(word) || /^\d+$/.test(word);
  const weightAt = (word: string, place: number): number =>
    (CUES.find(([before]) => before.test(words.slice(0, place).join(' ')))?.[1] ?? 1) *
    (isEnglish(word) && !word.endsWith('ly') ? 1 : UNLIKELY_TOPIC);
  const [main] = words
    .flatMap((word, place) => (known.has(place) || isAside(word) ? [] : { word, weight: weightAt(word, place) }))
    .sort((a, b) => b.weight - a.weight);
  if (!main) return undefined;
  const said = [...known].reduce((sum, place) => sum + (isAside(words[place]) ? 0 : (rarities[place] ?? 0)), 0);
  return main.weight * rarity(0, pages) > said || (first?.score ?? 0) < POOR_SCORE ? main.word : undefined;
}
