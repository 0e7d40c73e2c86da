import { NUMBER_WORDS } from './spoken-numbers';

const FIGURES_IN_WORDS = ['point.?blank', 'stopped', 'parked', 'stationary', 'still', 'moving', 'speed', 'how fast'];
const FIGURE = new RegExp(`\\b\\d|[¼½¾]|\\b(${[...NUMBER_WORDS, ...FIGURES_IN_WORDS].join('|')})\\b`, 'i');

/** A sum has a figure and something else. Until a query has both, nothing that reads one is fetched. */
export const couldBeSum = (typed: string): boolean => FIGURE.test(typed.normalize('NFKC')) && /\S[\s,@]+\S/.test(typed);
