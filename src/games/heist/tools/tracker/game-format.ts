import * as z from 'zod/mini';
import { list, text, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import type { Game } from '../../rules/game';

const NAME = text(200);
const TEXT = text(2000);
const COUNT = whole(0, 999);
const MARK = z.object({ own: COUNT, rival: COUNT });

const TRACK = z.object({
  name: NAME,
  segments: whole(1, 200),
  stages: whole(1, 200),
  marked: COUNT,
  penaltyStage: COUNT,
});

const VEHICLE = z.object({
  id: whole(1, 1e7),
  name: NAME,
  owner: NAME,
  track: NAME,
  size: NAME,
  slots: z.nullable(COUNT),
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
  schema: z.object({
    tracks: list(TRACK, 99),
    contest: z.object({ roller: COUNT, against: z.union([COUNT, z.enum(['all', 'none'])]) }),
    marks: z.nullable(z.object({ miss: MARK, hit: MARK, 'strong-hit': MARK })),
    vehicles: list(VEHICLE, 200),
  }),
  upgrades: { 1: fromVersion1 },
};
