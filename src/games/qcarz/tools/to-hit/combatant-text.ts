import { isFirearm } from '../../rules/combat/firearms';
import { COMPUTERS } from '../../rules/combat/to-hit-modifiers';
import { asPlayed } from '../../rules/design/as-played';
import type { Design } from '../../rules/design/design';
import { vehicleFromDesign } from '../../rules/vehicle/from-design';
import type { Vehicle } from '../../rules/vehicle/vehicle';

/**
 * What a shot needs of a car or bike, as a link holds it, so that it means the same on a phone that lacks the save:
 * `car_150_low_ai_mg50.regular*c60.ap_Its name`.
 */
export function combatantText({ size, cf, profile, crew, weapons, name }: Vehicle): string {
  const armaments = weapons.flatMap(({ id, magazines }) =>
    isFirearm(id) ? magazines.map(({ load }) => `${id}.${load}`) : [],
  );
  const [best] = crew.map(({ computer }) => computer).sort((a, b) => COMPUTERS[b].modifier - COMPUTERS[a].modifier);
  return [size, cf, profile, best, [...new Set(armaments)].join('*'), name].join('_');
}

export const designText = (design: Design): string =>
  combatantText(vehicleFromDesign(design, asPlayed(design).figures));
