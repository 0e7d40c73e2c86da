import { expect, test } from 'vitest';
import { linksIn, pathHere } from './pasted-link';

const SHOT = 'https://club.example/games/qcarz/tools/to-hit/?weapon=cg5&yards=7.5&target=car_150_low#sum';

test.each([
  ['alone', SHOT],
  ['after Share’s line', `CG5 at 7.5 yd: roll 11 or less (55%) ${SHOT}`],
  ['after a line whose break the box dropped', `roll 11 or less${SHOT}`],
  ['in a sentence', `Try this (${SHOT}).`],
  ['at a sentence’s end', `See ${SHOT}. Then roll.`],
  ['in Markdown', `[the shot](${SHOT})`],
  ['in angle brackets', `<${SHOT}>`],
  ['without its scheme', SHOT.replace('https://', '')],
  ['escaped for HTML', SHOT.replaceAll('&', '&amp;')],
  ['escaped for Markdown', SHOT.replaceAll('_', '\\_')],
  ['with a forum’s unseen breaks', SHOT.replaceAll('&', '\u200b&').replace('yards', 'ya\u00adrds')],
  ['in another language’s marks', `«${SHOT}»。`],
  ['before an emoji', `${SHOT}🎲`],
  ['behind a shortened label', `[${SHOT.slice(0, 66)}…](${SHOT})`],
])('a link is found %s', (_, text) => expect(linksIn(text).links.map(String)).toEqual([SHOT]));

test('a link is found after another site’s', () => {
  expect(linksIn(`https://forum.example/ says ${SHOT}`).links.map(String)).toEqual(['https://forum.example/', SHOT]);
});

test.each(['…', '...'])('a link cut short at %s is not taken for a shot at 7 yards', (dots) => {
  expect(linksIn(SHOT.replace(/\.5.*/, dots))).toEqual({ links: [], hasShortened: true });
});

test.each(['armor', '1/2 damage', 'm.p.h./turn', '1.5/2', 'and/or', 'http', 'https://', 'javascript:alert(1)'])(
  '“%s” is a search',
  (text) => expect(linksIn(text)).toBeUndefined(),
);

test.each([
  ['https://club.example/games/our-rulings/?a=b', '/our-rulings/'],
  ['https://club.example/games', '/'],
  ['https://club.example/games/qcarz/rules/fire', '/qcarz/rules/fire/'],
  ['http://192.168.1.7:4321/qcarz/rules/fire/index.html', '/qcarz/rules/fire/'],
  ['localhost:4321/qcarz/rules/fire/', '/qcarz/rules/fire/'],
  ['https://club.example/forum/', undefined],
  ['https://shop.example/games/our-rulings/', undefined],
])('%s names the page %s', (text, path) => {
  expect(pathHere(linksIn(text).links[0], new URL('https://club.example/games/'), ['/qcarz/rules/fire/'])).toBe(path);
});
