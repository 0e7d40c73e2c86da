import * as v from 'valibot';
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

const crewMember = v.object({
  role: v.picklist(['driver', 'gunner', 'passenger']),
  hasBodyArmor: v.boolean(),
  hasExtinguisher: v.boolean(),
  weapons: list(
    v.object({ weapon: v.picklist(Object.keys(HAND_WEAPONS) as HandWeaponId[]), shots: count }),
    MOST_LISTED,
  ),
});

const mounted = v.object({
  mount: v.picklist(['none', 'articulated', 'ring']),
  facing: v.picklist(FACINGS),
  weapon: v.picklist(['empty', ...(Object.keys(ARMAMENTS) as ArmamentId[])]),
  shots: count,
});

export const DESIGN_FORMAT: SaveFormat<Design> = {
  game: GAME,
  version: 1,
  schema: v.object({
    body: v.picklist(BODY_IDS.filter((id): id is VehicleBodyId => !isSidecar(id))),
    sidecar: v.picklist(['none', ...BODY_IDS.filter(isSidecar)]),
    sidecarArmor: count,
    engine: v.object({
      ...figures,
      cubicInches: count,
      mpg: count,
      accelerationMph: count,
      topMph: between(0, 9999),
      isTuned: v.boolean(),
    }),
    gallons: count,
    crew: v.pipe(list(crewMember, MOST_LISTED), v.minLength(1)),
    mounted: list(mounted, MOST_LISTED),
    armor: v.object(v.entriesFromList(FACES, count)),
    hasRollCage: v.boolean(),
    extras: v.object(figures),
  }),
};
