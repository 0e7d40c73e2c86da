import fc from 'fast-check';
import { expect, test } from 'vitest';
import { likenessTo } from './likeness';

const gameOf = (cars) => ({ version: 2, name: '', data: { round: 1, state: { cars, nextId: 3 } } });
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const PATTERN = {
  name: 'A long enough name to be worth leaving out',
  armor: { front: 40, back: 30 },
  wheels: [7, 7],
  tank: null,
  note: 'x',
};

test('a vehicle is written as what differs from its pattern', () => {
  const { note, ...car } = { ...PATTERN, armor: { front: 40, back: 9 }, wheels: [7, 0], tank: { hits: 3 } };
  expect(note).toBe('x');
  expect(
    likenessTo({ vehicles: [{ name: 'Other' }, PATTERN], keys: ['armor', 'back'] }).write(gameOf([car])).data.state
      .cars,
  ).toEqual([{ like: 1, but: { A0: { A1: 9 }, wheels: { 1: 0 }, tank: [{ hits: 3 }], note: [] } }]);
});

test('whatever is changed in a vehicle comes back', () => {
  const changes = fc.dictionary(
    fc.constantFrom('armor', 'wheels', 'tank', 'note', 'more'),
    fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined }),
  );
  const { write, read } = likenessTo({
    vehicles: [PATTERN],
    keys: ['data', 'state', 'cars', 'like', 'armor', 'front'],
  });
  fc.assert(
    fc.property(changes, (change) => {
      const game = gameOf([{ ...PATTERN, ...change }]);
      expect(throughJson(read(throughJson(write(game))))).toEqual(throughJson(game));
    }),
  );
});

test('a small link cannot stand for a huge game', () => {
  const { cars } = likenessTo({ vehicles: [PATTERN], keys: [] }).read(gameOf(Array(5000).fill({ like: 0 }))).data.state;
  expect(cars.filter(({ name }) => name)).toHaveLength(200);
});
