import { expect, test } from 'vitest';
import { textFragment } from './text-fragment';

test.each([
  ['A short one.', 'A%20short%20one%2e'],
  [
    'One two three four five six seven eight nine, ten & a half-ton.',
    'One%20two%20three%20four%20five%20six%20seven%20eight,%26%20a%20half%2dton%2e',
  ],
  ['Roll `1d` for each side.', 'Roll-,1d,for%20each%20side%2e'],
  ['Both cars then take `2d`.', 'Both%20cars%20then%20take,2d'],
  ['It is hit on a 4 too. [house rule]', 'It%20is%20hit%20on%20a%204%20too%2e,house%20rule'],
  ['Top speed:\t129 mph', 'Top%20speed-,129%20mph'],
])('“%s” is lit by %s', (sentence, terms) => expect(textFragment(sentence)).toBe(`:~:text=${terms}`));
