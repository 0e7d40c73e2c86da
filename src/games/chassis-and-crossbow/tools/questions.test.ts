import { expect, test } from 'vitest';
import { afterEdit } from '@/core/questions';
import { inputsOf } from '../../../../tests/support/table';
import { ARMOR, settledFrom } from './armor/armor-fields';
import { COLLISION } from './collision/collision-fields';
import { CONTROL } from './control/control-fields';
import { TO_HIT } from './to-hit/to-hit-fields';

const TOOLS = { armor: ARMOR, collision: COLLISION, control: CONTROL, 'to-hit': TO_HIT };

test.each([
  ['to-hit', 'roll=8', { inches: 8 }, { roll: null }],
  ['to-hit', 'roll=8', { inches: 3 }, { roll: 8 }],
  ['to-hit', 'occupant=1&shot=third', { target: 'tire' }, { occupant: false, shot: 'first' }],
  ['to-hit', 'weapon=pike&pike=charge&roll=8', { weapon: 'sword' }, { pike: 'thrust', roll: null }],
  ['armor', 'die-1=6&die-2=5&breach=3', { weapon: 'law' }, { 'die-1': null, 'die-2': null, breach: null }],
  ['armor', 'die-1=6&die-2=5&breach=3', { armor: 2 }, { 'die-1': 6, 'die-2': 5, breach: null }],
  ['armor', 'die-1=6&die-2=5&breach=3', { 'die-2': 4 }, { 'die-1': 6, breach: null }],
  ['collision', 'type=t-bone&a-mph=40&roll=16&b-breach=4', { type: 'head-on' }, { roll: null, 'b-breach': null }],
  ['collision', 'roll=16&a-breach=4&b-breach=4', { 'a-lb': 5000 }, { roll: 16, 'a-breach': 4, 'b-breach': null }],
  ['collision', 'a-armor=6&b-armor=4', { type: 'rear' }, { 'a-armor': 6, 'b-armor': 0 }],
  ['control', 'rolls=1 7', { status: -4 }, { rolls: [] }],
])('in %s at %s, the edit %j leaves %j', (tool, query, edit, left) =>
  expect(afterEdit(TOOLS[tool], inputsOf(TOOLS[tool], query), edit)).toMatchObject(left),
);

test('a hit on armor is settled only by every damage die, and by the referee’s die if anything gets in', () => {
  const harm = (query) => settledFrom(inputsOf(ARMOR, query), {})?.harm;
  expect(['die-1=6', 'die-1=6&die-2=5'].map(harm)).toEqual([undefined, undefined]);
  expect(['die-1=1&die-2=1', 'die-1=6&die-2=5&breach=2', 'die-1=6&die-2=5&breach=3'].map(harm)).toEqual([0, 0, 6]);
});
