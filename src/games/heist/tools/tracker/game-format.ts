import * as v from 'valibot';
import { list, text, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import type { Game } from '../../rules/game';

const NAME = text(200);
const TEXT = text(2000);
const COUNT = whole(0, 999);
const MARK = v.object({ own: COUNT, rival: COUNT });

const TRACK = v.object({
  name: NAME,
  segments: whole(1, 200),
  stages: whole(1, 200),
  marked: COUNT,
  penaltyStage: COUNT,
});

const VEHICLE = v.object({
  id: whole(1, 1e7),
  name: NAME,
  owner: NAME,
  track: NAME,
  size: NAME,
  slots: v.nullable(COUNT),
  look: TEXT,
  strengths: TEXT,
  weaknesses: TEXT,
  mods: TEXT,
  armor: COUNT,
  vArmor: COUNT,
  heat: COUNT,
  vHarm: COUNT,
  occupantHarm: COUNT,
});

function fromVersion1(old: unknown): unknown {
  const game = old as { vehicles: object[] };
  return {
    ...game,
    contest: { roller: 0, against: 'all' },
    vehicles: game.vehicles.map((vehicle, place) => ({ ...vehicle, id: place + 1, track: '', occupantHarm: 0 })),
  };
}

export const GAME_FORMAT: SaveFormat<Game> = {
  game: 'heist',
  version: 2,
  schema: v.object({
    tracks: list(TRACK, 99),
    contest: v.object({ roller: COUNT, against: v.union([COUNT, v.picklist(['all', 'none'])]) }),
    marks: v.nullable(v.object({ miss: MARK, hit: MARK, 'strong-hit': MARK })),
    vehicles: list(VEHICLE, 200),
  }),
  upgrades: { 1: fromVersion1 },
};
