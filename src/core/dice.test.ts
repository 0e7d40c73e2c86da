import { expect, test } from 'vitest';
import { d10, d6, diceText } from './dice';
import { parseDice } from './dice-notation';

test('“2d” means the game’s die unless the text names one', () => {
  expect(parseDice('2d+1', 10)).toEqual(d10(2, 1));
  expect(parseDice('2d6', 10)).toEqual(d6(2));
  expect(parseDice('1d−4', 6)).toEqual(d6(1, -4));
  expect(diceText(d10(1, -4))).toBe('1d−4');
});

test.each(['2nd', 'd', 'D3', '2d+1 fire', '3d8'])('“%s” is not dice', (text) => {
  expect(parseDice(text, 10)).toBeUndefined();
});
