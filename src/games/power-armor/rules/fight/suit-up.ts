import type { Choices } from '@/core/switches';
import { PERSON } from '@/games/car-wars/rules/people';
import { armorPoint } from '../design/bill';
import { HANDLING_CLASS } from '../movement/handling';
import { performanceOf } from '../design/performance';
import { capacity, PLANTS } from '../design/plants';
import type { Condition } from '../combat/damage';
import { fitAt, weaponOf, type Design } from '../design/design';
import { MOUNT_IDS } from '../design/mounts';
import { gunsOf, type Suit } from './suit-in-play';

export function undamaged(design: Design): Condition {
  const weapons = MOUNT_IDS.flatMap((mount) => {
    const weapon = weaponOf(fitAt(design, mount));
    return weapon ? [[mount, weapon.damagePoints] as const] : [];
  });
  return {
    armor: design.armor,
    operator: PERSON.damagePoints,
    plant: PLANTS[design.plant].dp,
    ...Object.fromEntries(weapons),
  };
}

/** How every suit starts. */
export const AT_REST = {
  used: [],
  mph: 0,
  checkedMph: 0,
  posture: 'standing',
  posturePhases: 0,
  slidingPhases: 0,
  stunnedPhases: 0,
  isSkidding: false,
  isJammed: false,
  isBlinding: false,
} as const;

export function suitUp(id: number, name: string, design: Design, choices: Choices): Suit {
  const { topMph, reverseMph, accelerationMph } = performanceOf(design, choices);
  const charge = capacity(PLANTS[design.plant]);
  return {
    id,
    name,
    frame: design.frame,
    topMph,
    reverseMph,
    accelerationMph,
    capacity: charge,
    armorPrice: armorPoint(design).cost,
    hasSearchlight: MOUNT_IDS.some((mount) => fitAt(design, mount).accessories.includes('searchlight')),
    whole: undamaged(design),
    left: undamaged(design),
    guns: gunsOf(design),
    ...AT_REST,
    charge,
    skill: 0,
    handlingClass: HANDLING_CLASS.usual,
    status: HANDLING_CLASS.usual,
  };
}
