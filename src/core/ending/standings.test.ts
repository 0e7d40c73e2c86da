import { expect, test } from 'vitest';
import { chatLine, resultLines } from './result';
import { overruled, placings, reckoned, winnersOf, winnersText } from './standings';

/** "Ann Bob:out Cat:finished", with ids from 1. A name that starts with `~` is a bystander's. */
const cards = (text) =>
  text.split(' ').flatMap((word, i) => {
    const [name, fate = 'in'] = word.split(':');
    return name === '-' ? [] : { id: i + 1, name: name.replace('~', ''), fate, isBystander: name.startsWith('~') };
  });

/** Each step is the cards afterward, and any blows as `[by, on]`. */
function play(start, steps, standings) {
  let now = cards(start);
  for (const [text, ...blows] of steps) {
    standings = reckoned(
      standings,
      now,
      cards(text),
      blows.map(([by, on]) => ({ by, on })),
    );
    now = cards(text);
  }
  const placed = placings(now, standings);
  const winners = winnersOf(placed);
  return { standings, placed, winners, headline: winners && winnersText(winners) };
}

const TWO_TEAMS = [1, 2, 3, 4].map((id) => ({ id, side: id < 3 ? 'Team A' : 'Team B' }));

test.each([
  ['Ann', undefined],
  ['Ann:out', undefined],
  ['Ann ~Van:out', undefined],
  ['Ann Bob', undefined],
  ['Ann Bob Cat:out', undefined],
  ['Ann Bob:out ~Van', 'Ann wins'],
  ['Ann:out Bob:out ~Van', 'Nobody is left'],
  ['Ann Bob:finished', 'Bob wins'],
  ['Ann:finished Bob:finished', 'Ann and Bob tie'],
])('with each playing alone, %s gives %s', (text, headline) => expect(play(text, [[text]]).headline).toBe(headline));

test('a team wins together, with those it has lost', () => {
  expect(play('Ann Bob Cat Dan', [['Ann:out Bob Cat:out Dan']], TWO_TEAMS).headline).toBeUndefined();
  expect(play('Ann Bob Cat Dan', [['Ann:out Bob Cat:out Dan:out']], TWO_TEAMS).headline).toBe('Ann and Bob win');
  expect(play('Ann Bob', [['Ann Bob:out']], TWO_TEAMS).headline).toBeUndefined();
});

test('the first over the line stays the winner as others follow', () => {
  expect(play('Ann Bob', [['Ann Bob:finished'], ['Ann:finished Bob:finished']]).headline).toBe('Bob wins');
});

test('a bystander that is put on a side plays', () => {
  expect(play('Ann ~Cop', [['Ann:out ~Cop']], [{ id: 2, side: 'Team B' }]).headline).toBe('Cop wins');
});

test('a kill goes to the last hit before it went out, and not to a shot at the wreck', () => {
  const { placed } = play('Ann Bob Cat', [
    ['Ann Bob Cat', [1, 3]],
    ['Ann Bob Cat', [2, 3]],
    ['Ann Bob Cat:out'],
    ['Ann Bob Cat:out', [1, 3]],
  ]);
  expect(placed.map(({ kills }) => kills.map(({ name }) => name))).toEqual([[], ['Cat'], []]);
});

test('a kill outlasts its card, and a newcomer under the same id starts clean', () => {
  const { placed } = play('Ann Bob Cat', [['Ann Bob Cat:out', [1, 3]], ['Ann Bob -'], ['Ann Bob Dan:out']]);
  expect(placed.map(({ kills }) => kills.map(({ name }) => name))).toEqual([['Cat'], [], []]);
});

test('the players can call a vehicle out, or back in', () => {
  expect(play('Ann Bob', [['Ann Bob']], overruled([], { id: 1, fate: 'out' })).headline).toBe('Bob wins');
  const { standings } = play('Ann Bob', [['Ann:out Bob']]);
  expect(play('Ann:out Bob', [['Ann:out Bob']], overruled(standings, { id: 1, fate: 'in' })).headline).toBeUndefined();
});

test('a game in which nothing has happened saves no standings', () => {
  expect(play('Ann Bob', [['Ann Bob']]).standings).toBeUndefined();
});

test('the line of chat has the winner first, then those who lasted longest', () => {
  const { placed, winners } = play('Ann Bob Cat ~Van ~Van', [
    ['Ann:out Bob Cat ~Van:out ~Van:out', [3, 1], [2, 4], [2, 5]],
    ['Ann:out Bob:out Cat ~Van:out ~Van:out', [3, 2]],
  ]);
  expect(chatLine('Moros, second 9', winners, resultLines(placed, winners))).toBe(
    'Moros, second 9: Cat wins. Cat: still running, killed Ann and Bob. Bob: out, killed 2 × Van. Ann: out.',
  );
});
