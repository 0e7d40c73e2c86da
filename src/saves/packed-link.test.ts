import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as v from 'valibot';
import { pack, unpack } from './packed-link';

const format = { game: 'demo', version: 1, schema: v.object({ armor: v.array(v.number()) }) };
const RAT = { name: 'Rat', data: { armor: [10, 5] } };
const packedByZlib = (text) => `1.${deflateSync(text).toString('base64url')}`;
const RAT_LINK = packedByZlib(JSON.stringify({ version: 1, ...RAT }));

test('any design comes back from its link, which needs no escaping', async () => {
  const named = fc.record({
    name: fc.string({ unit: 'grapheme', maxLength: 8 }),
    data: fc.record({ armor: fc.array(fc.integer()) }),
  });
  await fc.assert(
    fc.asyncProperty(named, async (design) => {
      const text = await pack(format, design);
      expect(encodeURIComponent(text)).toBe(text);
      expect(await unpack(format, text)).toEqual({ value: design });
    }),
  );
});

test('a link still opens when wrapped by mail or followed by punctuation', async () => {
  expect(await unpack(format, ` ${RAT_LINK.slice(0, 20)}\r\n${RAT_LINK.slice(20)}).`)).toEqual({ value: RAT });
});

test.each([
  ['cut short', RAT_LINK.slice(0, -8), /cut short/],
  ['with a changed letter', `${RAT_LINK.slice(0, 30)}_${RAT_LINK.slice(31)}`, /damaged/],
  ['with nothing in it', '', /damaged/],
  ['in a newer packing', '2.abc', /newer version/],
  ['to a newer design', packedByZlib('{"version":2}'), /newer version/],
  ["to another game's design", packedByZlib('{"version":1,"name":"A","data":{}}'), /armor is missing/],
  ['that is too long', `1.${'A'.repeat(200_000)}`, /far more/],
  ['that unpacks to 50 MB', packedByZlib(' '.repeat(50e6)), /far more/],
])('a link %s says so', async (_, text, problem) => {
  expect((await unpack(format, text)).problem).toMatch(problem);
});
