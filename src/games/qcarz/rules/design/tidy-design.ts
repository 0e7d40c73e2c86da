import { BLANK_DESIGN, hasTurret, type Design, type WeaponEntry } from './design';
import { EQUIPMENT_IDS } from './parts/equipment';
import { aimedWeaponOf, weaponOf } from './parts/mounted-weapons';
import { ARCS } from '../vehicle/sides';
import { WHEELS } from './parts/wheels';

function tidyLink({ link, count }: WeaponEntry, index: number): WeaponEntry['link'] {
  if (link === 'none' || (link === 'previous' && index > 0)) return link;
  if (count === 1) return 'none';
  return link === 'pairs' && count > 2 ? 'pairs' : 'all';
}

function tidyWeapon(entry: WeaponEntry, index: number): WeaponEntry {
  const { ammo, specialAmmo } = weaponOf(entry.weapon);
  return {
    ...entry,
    shots: ammo ? entry.shots : 0,
    specialShots: specialAmmo ? entry.specialShots : 0,
    option: aimedWeaponOf(entry.weapon)?.options?.find((id) => id === entry.option) ?? 'none',
    link: tidyLink(entry, index),
  };
}

/** Clears choices that mean nothing, such as ammunition for a laser, so that one car has one form. */
export function tidyDesign(design: Design): Design {
  const { equipment, wheelGuards } = design;
  const guards = WHEELS[design.vehicle].names.map((_, i) => wheelGuards[i] ?? 0);
  return {
    ...design,
    weapons: design.weapons.map(tidyWeapon),
    turret: hasTurret(design) ? design.turret : BLANK_DESIGN.turret,
    ammoInTurret: hasTurret(design) && design.ammoInTurret,
    equipment: Object.fromEntries(EQUIPMENT_IDS.filter((id) => equipment[id]).map((id) => [id, equipment[id]])),
    collisionSpikes: ARCS.filter((arc) => design.collisionSpikes.includes(arc)),
    wheelGuards: guards.some(Boolean) ? guards : [],
    luxuryNote: design.luxuryDollars ? design.luxuryNote : '',
  };
}
