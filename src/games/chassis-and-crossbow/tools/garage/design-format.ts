import * as z from 'zod/mini';
import { BODIES, type BodyId } from '@/games/car-wars/rules/bodies';
import { between, list, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { FACES, FACINGS, type Design, type SidecarId, type VehicleBodyId } from '../../rules/design';
import { ARMAMENTS, HAND_WEAPONS, type ArmamentId, type HandWeaponId } from '../../rules/weapons';
import { GAME } from '../options';

const BODY_IDS = Object.keys(BODIES) as BodyId[];
const isSidecar = (id: BodyId): id is SidecarId => BODIES[id].kind === 'sidecar';

const MOST_LISTED = 24;
const count = whole(0, 9999);
const figures = { cost: whole(0, 1e7), weightLb: whole(0, 1e5), spaces: count };

const crewMember = z.object({
  role: z.enum(['driver', 'gunner', 'passenger']),
  hasBodyArmor: z.boolean(),
  hasExtinguisher: z.boolean(),
  weapons: list(z.object({ weapon: z.enum(Object.keys(HAND_WEAPONS) as HandWeaponId[]), shots: count }), MOST_LISTED),
});

const mounted = z.object({
  mount: z.enum(['none', 'articulated', 'ring']),
  facing: z.enum(FACINGS),
  weapon: z.enum(['empty', ...(Object.keys(ARMAMENTS) as ArmamentId[])]),
  shots: count,
});

export const DESIGN_FORMAT: SaveFormat<Design> = {
  game: GAME,
  version: 1,
  schema: z.object({
    body: z.enum(BODY_IDS.filter((id): id is VehicleBodyId => !isSidecar(id))),
    sidecar: z.enum(['none', ...BODY_IDS.filter(isSidecar)]),
    sidecarArmor: count,
    engine: z.object({
      ...figures,
      cubicInches: count,
      mpg: count,
      accelerationMph: count,
      topMph: between(0, 9999),
      isTuned: z.boolean(),
    }),
    gallons: count,
    crew: list(crewMember, MOST_LISTED).check(z.minLength(1)),
    mounted: list(mounted, MOST_LISTED),
    armor: z.record(z.enum(FACES), count),
    hasRollCage: z.boolean(),
    extras: z.object(figures),
  }),
};
