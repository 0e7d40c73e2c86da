import { expect, test } from 'vitest';
import { byChapter, byImportance, cardsOn } from './ruling-order';

const ruling = (name, data = {}) => ({ name, data: { minor: false, rules: ['braking'], ...data } });
const names = (rulings) => rulings.map(({ name }) => name).join(' ');
function split(rulings, body = '', switched = []) {
  const { cards, folded } = cardsOn({ name: 'braking', body }, rulings, switched);
  return [names(cards), names(folded)];
}

test('the likeliest arguments come first, in their order, and typos last', () => {
  const rulings = [ruling('typo', { minor: true }), ruling('ice'), ruling('mud'), ruling('wet')];
  expect(names(rulings.sort(byImportance(['wet', 'mud'])))).toBe('wet mud ice typo');
});

test('a rule shows five cards and folds the rest', () => {
  expect(split([...'abcdefg'].map((name) => ruling(name)))).toEqual(['a b c d e', 'f g']);
});

test('a typo, and a ruling that is another rule’s, are folded; an unrelated one is left out', () => {
  const rulings = [
    ruling('typo', { minor: true }),
    ruling('skid', { rules: ['skids', 'braking'] }),
    ruling('jump', { rules: ['jumps'] }),
  ];
  expect(split(rulings)).toEqual(['', 'typo skid']);
});

test('a ruling that the text marks has no card, unless the table can switch it', () => {
  const rulings = [ruling('wet'), ruling('wet-leaves'), ruling('ice'), ruling('mud')];
  const body = 'Double it.[](ruling:wet-leaves) [On ice](ruling:ice#evidence), or in mud.[](ruling:mud)';
  expect(split(rulings, body, ['mud'])).toEqual(['wet mud', 'wet-leaves ice']);
});

test('a chapter lists each ruling under its own rule, in reading order, with typos apart', () => {
  const chapter = (...rules) => ({ rules: rules.map((name) => ({ name })) });
  const rulings = [
    ruling('wet'),
    ruling('spin', { rules: ['skids', 'braking', 'jumps'] }),
    ruling('typo', { rules: ['skids'], minor: true }),
  ];
  const groups = byChapter([chapter('jumps'), chapter('skids', 'braking')], rulings);
  expect(groups.map(({ major, minor }) => [names(major), names(minor)])).toEqual([['spin wet', 'typo']]);
});
