import { expect, test } from 'vitest';
import { readPastedLink } from './pasted-link';

const GARAGE = 'https://example.org/glovebox/qcarz/tools/garage/';
const read = (text) => {
  const { value, problem } = readPastedLink(text, 'qcarz', (id) => id === 'blue-fury');
  return problem ?? value.search + value.hash;
};

test.each([
  `${GARAGE}?design=1.eJx_A-b`,
  `Sledge: Cost $71,596, Weight 6,652 lb\n${GARAGE}?design=1.eJx_A-b`,
  `\uFEFF  <${GARAGE}?design=1.eJx_A-b>\r\n`,
  `Try [mine](${GARAGE}?design=1.eJx\\_A-b).`,
  `“${GARAGE}?design=1.eJx_A-b”, he said`,
  `${GARAGE}?design=1.eJx_A-b\u00A0is mine`,
  `> ${GARAGE}?design=1.eJ\r\n> x_A\r\n> -b\r\n\r\nCheers`,
  'example.org/qcarz/tools/garage?design=1.eJx_A-b',
])('%j is the same design', (text) => expect(read(text)).toBe('?design=1.eJx_A-b'));

test.each([
  [`${GARAGE}?stock=igo`, '?cars=igo'],
  ['Blue Fury: a fast car.\nhttps://example.org/qcarz/rules/blue-fury/', '?cars=blue-fury'],
  ['https://example.org/glovebox/qcarz/rules/blue-fury/#what-it-is-like', '?cars=blue-fury'],
  ['https://example.org/qcarz/tools/tracker/?hit=a1.shot.left.3&amp;to=Red\nthanks', '?hit=a1.shot.left.3&to=Red'],
  ['https://example.org/qcarz/tools/tracker/#game=2.abc', '#game=2.abc'],
])('%s gives %s', (text, link) => expect(read(text)).toBe(link));

test.each([
  ['', /no link/],
  ['Blue Fury', /no link/],
  ['https://example.org/qcarz/rules/to-hit/', /no link to a vehicle/],
  ['https://example.org/moros/tools/garage/?stock=van', /another game/],
  ['/a'.repeat(150_000), /far longer/],
])('what is no link for this game is refused with the reason (%#)', (text, why) => expect(read(text)).toMatch(why));
