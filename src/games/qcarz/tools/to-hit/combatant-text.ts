import { isAimedWeapon } from '../../rules/combat/aimed-weapons';
import { bestComputer, type Design } from '../../rules/design/design';
import { FIREARMS } from '../../rules/combat/firearms';

/**
 * A design as a link holds it, so that it means the same on a phone that lacks the save:
 * `car_150_low_ai_mg50.regular*c60.ap_Its name`.
 */
export function combatantText(design: Design): string {
  const armaments = design.weapons.flatMap(({ weapon, option, shots, specialShots }) => {
    if (!isAimedWeapon(weapon)) return [];
    if (option !== 'none') return [`${weapon}.${option}`];
    const [regular, special] = FIREARMS[weapon].loads;
    return [(shots || !specialShots) && regular, specialShots && special].flatMap((load) =>
      load ? `${weapon}.${load}` : [],
    );
  });
  const kind = design.vehicle === 'car' ? 'car' : 'bike';
  return [kind, design.cf, design.profile, bestComputer(design), [...new Set(armaments)].join('*'), design.name].join(
    '_',
  );
}
