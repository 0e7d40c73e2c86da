import { expect, test } from 'vitest';
import { scopeReader } from './game-names';
import { keyMaker } from './words';

const game = (id, title, nicknames = [], builtOn = []) => ({ id, title, nicknames, builtOn });
const read = scopeReader(
  {
    games: [
      game('moros', 'Moros'),
      game('heist', 'Heist'),
      game('rust-and-armor', 'Rust & Armor', ['r&a'], ['base']),
      game('base', 'Road Wars'),
    ],
    pages: [{ game: 'heist', kind: 'rule', title: 'Races and heists' }],
  },
  keyMaker([['armour', 'armor']]),
  (word) => !['morros', 'mo', 'ros'].includes(word),
);

test.each([
  ['moros braking', 'heist', 'moros', 'braking'],
  ['braking in MOROS please', undefined, 'moros', 'braking in please'],
  ['moros’s curves', undefined, 'moros', 'curves'],
  ['morros braking', undefined, 'moros', 'braking'],
  ['rust and armour pike', 'moros', 'rust-and-armor', 'pike'],
  ['pike R&A', 'moros', 'rust-and-armor', 'pike'],
  ['what is moros', 'heist', 'moros', 'Moros'],
  ['moros and heist armor', 'moros', undefined, 'and armor'],
  ['hoist a car', 'moros', 'moros', 'hoist a car'],
  ['how long is a heist', 'heist', 'heist', 'how long is a heist'],
  ['changes from road wars', 'rust-and-armor', 'rust-and-armor', 'changes from road wars'],
])('“%s”, typed in %s, searches %s for “%s”', (typed, chosen, game, topic) =>
  expect(read(typed, chosen)).toMatchObject({ game, topic }),
);
