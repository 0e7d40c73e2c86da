import { expect, test } from 'vitest';
import { absentWord } from './absent';

const RARITIES = { car: 0.8, damage: 1.2, fight: 2.5, fire: 2, round: 1.5, turret: 3, between: 2.5, punch: 2.2 };

function absentIn(query, score = 3) {
  const words = query.split(' ');
  const mentioned = words.flatMap((word, place) => (word in RARITIES ? { places: [place] } : []));
  const rarities = words.map((word) => RARITIES[word]);
  return absentWord({ words, mentioned, rarities, pages: 100, first: { score } }, (word) => word !== 'steve');
}

test.each([
  ['sword fight', 'sword'],
  ['how much damage does a sword do', 'sword'],
  ['can i sell my car between fight', 'sell'],
  ['my shiny car is on fire this round', undefined],
  ['hey dude turret', undefined],
  ['damage when i punch steve', undefined],
  ['damage at 45', undefined],
  ['turret', undefined],
])('the absent word of “%s” is %s', (query, word) => expect(absentIn(query)).toBe(word));

test('an unknown word is owned up to when the rest finds nothing either', () => {
  expect([3, 0.5].map((score) => absentIn('shiny turret fire', score))).toEqual([undefined, 'shiny']);
});
