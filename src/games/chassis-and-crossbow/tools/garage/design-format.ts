import * as z from 'zod/mini';
import { within } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import type { ChoiceField } from '@/core/fields';
import { FACES, FACINGS, type Design } from '../../rules/design';
import { GAME } from '../options';
import { FIELDS, LONGEST_LIST } from './design-fields';

const oneOf = <Value extends string>({ options }: ChoiceField<Value>): z.ZodMiniLiteral<Value> =>
  z.literal(options.map(({ value }) => value));

const figures = { cost: within(FIELDS.cost), weightLb: within(FIELDS.weightLb), spaces: within(FIELDS.spaces) };
const shots = within(FIELDS.shots);

const crewMember = z.object({
  role: z.enum(['driver', 'gunner', 'passenger']),
  hasBodyArmor: z.boolean(),
  hasExtinguisher: z.boolean(),
  weapons: z.array(z.object({ weapon: oneOf(FIELDS.handWeapon), shots })).check(z.maxLength(LONGEST_LIST)),
});

export const DESIGN_FORMAT: SaveFormat<Design> = {
  game: GAME,
  version: 1,
  schema: z.object({
    body: oneOf(FIELDS.body),
    sidecar: oneOf(FIELDS.sidecar),
    sidecarArmor: within(FIELDS.armor),
    engine: z.object({
      ...figures,
      cubicInches: within(FIELDS.cubicInches),
      mpg: within(FIELDS.mpg),
      accelerationMph: within(FIELDS.accelerationMph),
      topMph: within(FIELDS.topMph),
      isTuned: z.boolean(),
    }),
    gallons: within(FIELDS.gallons),
    crew: z.array(crewMember).check(z.minLength(1), z.maxLength(LONGEST_LIST)),
    mounted: z
      .array(
        z.object({ mount: oneOf(FIELDS.mount), facing: z.enum(FACINGS), weapon: oneOf(FIELDS.mountedWeapon), shots }),
      )
      .check(z.maxLength(LONGEST_LIST)),
    armor: z.record(z.enum(FACES), within(FIELDS.armor)),
    hasRollCage: z.boolean(),
    extras: z.object(figures),
  }),
};
