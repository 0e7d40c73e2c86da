import * as z from 'zod/mini';
import { within } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import type { Track } from '../../rules/countdown-tracks';
import { HEAT } from '../../rules/heat';
import type { Marks } from '../../rules/marks';
import { HIGHEST_RATING, V_HARM } from '../../rules/v-harm';
import type { Vehicle } from '../../rules/vehicles';

export const LIMITS = { tracks: 12, segments: 60, stages: 12, marks: 12, vehicles: 30, slots: 99, name: 60, text: 300 };

export interface Game {
  readonly tracks: readonly Track[];
  /** Null while the table's ruling decides. */
  readonly marks: Marks | null;
  readonly vehicles: readonly Vehicle[];
}

const count = (min: number, max: number): z.ZodMiniType<number> => within({ min, max });
const NAME = z.string().check(z.maxLength(LIMITS.name));
const TEXT = z.string().check(z.maxLength(LIMITS.text));
const MARK = z.object({ own: count(0, LIMITS.marks), rival: count(0, LIMITS.marks) });

const TRACK = z.object({
  name: NAME,
  segments: count(1, LIMITS.segments),
  stages: count(1, LIMITS.stages),
  marked: count(0, LIMITS.segments),
  penaltyStage: count(0, LIMITS.stages),
});

const VEHICLE = z.object({
  name: NAME,
  owner: NAME,
  size: NAME,
  slots: z.nullable(count(0, LIMITS.slots)),
  look: TEXT,
  strengths: TEXT,
  weaknesses: TEXT,
  mods: TEXT,
  armor: count(0, HIGHEST_RATING),
  vArmor: count(0, HIGHEST_RATING),
  heat: count(0, HEAT.full),
  vHarm: count(0, V_HARM.full),
});

export const GAME_FORMAT: SaveFormat<Game> = {
  game: 'heist',
  version: 1,
  schema: z.object({
    tracks: z.array(TRACK).check(z.maxLength(LIMITS.tracks)),
    marks: z.nullable(z.object({ miss: MARK, hit: MARK, 'strong-hit': MARK })),
    vehicles: z.array(VEHICLE).check(z.maxLength(LIMITS.vehicles)),
  }),
};
