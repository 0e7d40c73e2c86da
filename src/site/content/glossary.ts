import { slug } from '@/core/format';
import type { Game, Rule } from './games';

/** Every term that a game's rules define, in alphabetical order. */
export const termsOf = (game: Game): { term: string; meaning: string; rule: Rule }[] =>
  game.rules
    .flatMap((rule) => Object.entries(rule.data.terms).map(([term, meaning]) => ({ term, meaning, rule })))
    .sort((a, b) => slug(a.term).localeCompare(slug(b.term), 'en'));
