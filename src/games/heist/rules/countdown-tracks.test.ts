import { expect, test } from 'vitest';
import { markRoll, stageEnds, stageOf, stagePenalty, standing } from './countdown-tracks';
import { marksUnder } from './marks';
import { newTrack, sampleRace } from './sample-races';

const sample = (id) => sampleRace(id).tracks;
const roll = (tracks, result, reading = 'rival-one') =>
  markRoll(tracks, { result, roller: 0, rivals: [1] }, marksUnder(reading));
const run = (id, results, reading) => results.reduce((tracks, result) => roll(tracks, result, reading), sample(id));
const marked = (tracks) => tracks.map((track) => track.marked);

test("a hit and then a strong hit win the book's quarter mile, 3 to 1", () => {
  const tracks = run('quarter-mile', ['hit', 'strong-hit']);
  expect(marked(tracks)).toEqual([3, 1]);
  expect(standing(tracks)).toMatchObject({ toGo: 0, leaders: [{ name: 'Player' }] });
});

test('three hits in the quarter mile are a tie, and in the quick chase the opposition gets away', () => {
  const hits = ['hit', 'hit', 'hit'];
  expect(standing(run('quarter-mile', hits))).toMatchObject({ toGo: 0, leaders: [{}, {}] });
  expect(standing(run('chase', hits))).toMatchObject({ toGo: 0, leaders: [{ name: 'Opposition' }] });
});

test.each([
  ['rival-one', 1],
  ['rival-two', 2],
  ['nothing', 0],
])('under the reading %s a miss gives the rival %i', (reading, segments) => {
  expect(marked(run('chase', ['miss'], reading))).toEqual([0, segments]);
});

test.each([
  ['quarter-mile', 'rival-one', 2, 4],
  ['three-stage', 'rival-one', 5, 13],
  ['quarter-mile', 'rival-two', 2, 3],
  ['three-stage', 'rival-two', 5, 9],
])('the %s under %s lasts from %i to %i rolls, as the ruling says', (id, reading, fewest, most) => {
  const endings = [];
  for (let rolls = 1, live = [sample(id)]; live.length; rolls++) {
    const next = live.flatMap((tracks) => ['miss', 'hit', 'strong-hit'].map((result) => roll(tracks, result, reading)));
    if (next.some((tracks) => !standing(tracks).toGo)) endings.push(rolls);
    live = [
      ...new Map(
        next.filter((tracks) => standing(tracks).toGo).map((tracks) => [`${marked(tracks)}`, tracks]),
      ).values(),
    ];
  }
  expect([endings[0], endings.at(-1)]).toEqual([fewest, most]);
});

test('the convoy reaches the downhill, and −1 ongoing, when the opposition has 4 segments', () => {
  const after = (misses) => run('convoy', Array(misses).fill('miss'));
  expect([3, 4, 7].map((misses) => [stageOf(after(misses)[1]), stagePenalty(after(misses))])).toEqual([
    [1, 0],
    [2, -1],
    [2, -1],
  ]);
});

test('stages are as equal as the segments allow', () => {
  expect(stageEnds(newTrack('', 12, 3))).toEqual([4, 8, 12]);
  expect(stageEnds(newTrack('', 7, 3))).toEqual([3, 5, 7]);
  expect(stageEnds(newTrack('', 2, 5))).toEqual([1, 2]);
});

test('a roll leaves alone the racers who are not in that contest', () => {
  const tracks = ['A', 'B', 'C'].map((name) => newTrack(name, 3, 1));
  expect(marked(markRoll(tracks, { result: 'hit', roller: 2, rivals: [0] }, marksUnder('rival-one')))).toEqual([
    1, 0, 1,
  ]);
});
