import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterEdit } from '@/core/questions';
import { playFormat } from '@/saves/play';
import { readSave } from '@/saves/store';
import { inputsOf, tableOf } from '../../../../../tests/support/table';
import { NEW_GAME } from '../../rules/game';
import { RESULTS } from '../../rules/moves';
import { contestFor, makeMove, startRace, withoutTrack, withTrackEdited } from '../../rules/race-changes';
import { newTrack, SAMPLE_RACES } from '../../rules/sample-races';
import { harmFrom, vHarmAfter } from '../../rules/v-harm';
import { takeHit } from '../../rules/vehicle-changes';
import { BARE_VEHICLE } from '../../rules/vehicles';
import { MOVE, moveOf, movePreset } from '../move/move-inputs';
import { hitOf, hitPreset, V_HARM_TOOL } from '../v-harm/v-harm-inputs';
import { GAME_FORMAT } from './game-format';

const [, HIT, STRONG_HIT] = RESULTS;
const car = (id, owner, rest = {}) => ({ ...BARE_VEHICLE, id, name: `${owner}’s car`, owner, ...rest });
const racers = (...names) => names.map((name) => newTrack(name, 6, 1));
const play = (game, choices = {}) => tableOf({ format: GAME_FORMAT }, { ...NEW_GAME, ...game }, choices);
const marked = ({ state }) => state.tracks.map((track) => track.marked);
const contestOf = ({ state }, id) => contestFor(state, state.vehicles[id - 1]);

test('a strong hit with Dom’s car marks Dom’s track, though Irene rolled last', () => {
  const table = play({ tracks: racers('Irene', 'Dom'), vehicles: [car(1, 'Irene'), car(2, 'dom')] });
  table.do(makeMove(STRONG_HIT, contestOf(table, 2), 2));
  expect(marked(table)).toEqual([0, 2]);
  expect(table.said).toBe('Strong hit for Dom with dom’s car: Irene 0, Dom 2.');
});

test('a car with no track of its name is never given Irene’s, and keeps the one chosen until the next race', () => {
  const table = play({ tracks: racers('Irene', 'Racer 2'), vehicles: [car(1, 'Irene'), car(2, 'Dom')] });
  expect(contestOf(table, 2)).toBeUndefined();
  table.do(makeMove(HIT, { roller: 1, against: 'all' }, 2));
  table.do(makeMove(HIT, contestOf(table, 1), 1));
  table.state = withTrackEdited(table.state, 1, { name: 'Toretto' });
  expect(contestOf(table, 2).roller).toBe(1);
  table.do(startRace(SAMPLE_RACES[0]));
  expect(contestOf(table, 2).roller).toBe(0);
});

test('removing a track leaves the same two racers in the contest', () => {
  const game = { ...NEW_GAME, tracks: racers('A', 'B', 'C', 'D'), contest: { roller: 1, against: 3 } };
  expect(withoutTrack(game, 0).contest).toEqual({ roller: 0, against: 2 });
  expect(withoutTrack(game, 3).contest).toEqual({ roller: 1, against: 'all' });
});

test('no move is made with scrap, and one with full Heat goes through with a warning', () => {
  const table = play({ tracks: racers('A', 'B'), vehicles: [car(1, 'A', { vHarm: 6 }), car(2, 'B', { heat: 6 })] });
  expect(table.change(makeMove(HIT, contestOf(table, 1), 1))).toMatch(/scrap/);
  table.do(makeMove(HIT, contestOf(table, 2), 2));
  expect([marked(table), table.said]).toEqual([[1, 1], expect.stringMatching(/prison/)]);
});

test('a move after the finish marks nothing', () => {
  const table = play({ tracks: [{ ...newTrack('A', 3, 1), marked: 3 }, newTrack('B', 3, 1)] });
  table.do(makeMove(HIT, NEW_GAME.contest));
  expect([marked(table), table.said]).toEqual([[3, 0], 'Hit.']);
});

test('the dice stand when a tag is remembered, and go with another stat', () => {
  const rolled = inputsOf(MOVE, 'stat=1&roll=8');
  expect([{ tag: 1 }, { stat: 2 }].map((edit) => afterEdit(MOVE, rolled, edit).roll)).toEqual([8, null]);
});

test('a version 1 game opens with its tracks and its vehicle', () => {
  const { saves } = JSON.parse(readFileSync('tests/samples/backup-1.json', 'utf8'));
  const key = saves['glovebox:open-game:heist'];
  expect(readSave(playFormat(GAME_FORMAT), key, saves[key]).data.state).toMatchObject({
    tracks: [{ marked: 1 }, { marked: 1 }],
    vehicles: [{ id: 1, name: 'Vehicle 1' }],
    contest: { roller: 0 },
  });
});

const anyCar = fc
  .record({ heat: fc.nat(6), vHarm: fc.nat(5), armor: fc.nat(3), vArmor: fc.nat(3) })
  .map((figures) => car(1, 'Dom', figures));

test('the Move calculator and the tracker agree, for any vehicle, stage and dice', () =>
  fc.assert(
    fc.property(anyCar, fc.nat(5), fc.integer({ min: 2, max: 12 }), fc.boolean(), (vehicle, rival, roll, once) => {
      const choices = once ? { 'heist/stacking-penalties': 'once' } : {};
      const tracks = [{ ...newTrack('Opposition', 8, 2, 2), marked: rival }, newTrack('Dom', 12, 3)];
      const table = play({ tracks, vehicles: [vehicle] }, choices);
      const inSheet = moveOf(inputsOf(MOVE, `stat=2&roll=${roll}`, movePreset(table.state, vehicle)), choices);
      table.do(makeMove(inSheet.rolled.result, contestOf(table, 1), 1));

      const link = `stat=2&roll=${roll}&heat=${vehicle.heat}&v-harm=${vehicle.vHarm}&ongoing=${rival >= 4 ? -1 : 0}`;
      const { result } = moveOf(inputsOf(MOVE, link), choices).rolled;
      const marks = { miss: [rival + 1, 0], hit: [rival + 1, 1], 'strong-hit': [rival, 2] };
      expect(marked(table)).toEqual(marks[result.id]);
    }),
  ));

test('the V-Harm calculator and the tracker agree, for any vehicle and hit', () =>
  fc.assert(
    fc.property(anyCar, fc.nat(9), (vehicle, incoming) => {
      const table = play({ vehicles: [vehicle] });
      table.do(takeHit(1, hitOf(inputsOf(V_HARM_TOOL, `incoming=${incoming}`, hitPreset(vehicle)))));

      const link = `incoming=${incoming}&marked=${vehicle.vHarm}&armor=${vehicle.armor}&v-armor=${vehicle.vArmor}`;
      const hit = hitOf(inputsOf(V_HARM_TOOL, link));
      const harm = harmFrom(hit.incoming, hit.vArmor, hit.armor);
      expect(table.state.vehicles[0]).toMatchObject({
        vHarm: vHarmAfter(hit.marked, harm.vehicle.value),
        occupantHarm: harm.occupants.value,
      });
    }),
  ));
