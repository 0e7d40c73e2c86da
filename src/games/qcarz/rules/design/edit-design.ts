import { clamp } from '@/core/round';
import { isAimedWeapon } from '../combat/aimed-weapons';
import { FRAMES, type VehicleId } from './parts/body';
import { armorOf, BLANK_DESIGN, engineOf, mounted, type Design, type WeaponEntry, type WeaponId } from './design';
import { weaponOf } from './parts/mounted-weapons';

/** A weapon as most people first want it: aimed forward or dropped behind, with a few rounds' fire. */
export function newWeapon(weapon: WeaponId): WeaponEntry {
  const { ammo } = weaponOf(weapon);
  return mounted(weapon, isAimedWeapon(weapon) ? 'front' : 'back', ammo ? clamp(ammo.shots, 4, 20) : 0);
}

/** Whatever was linked to the removed entry does not pass to the one before it, unless that was linked too. */
export function withoutWeapon(weapons: readonly WeaponEntry[], index: number): WeaponEntry[] {
  const leadsLink = weapons[index]?.link !== 'previous';
  return weapons
    .map((entry, i): WeaponEntry =>
      i === index + 1 && leadsLink && entry.link === 'previous' ? { ...entry, link: 'all' } : entry,
    )
    .filter((_, i) => i !== index);
}

/** Links an entry to every weapon of an earlier one, by moving it to follow that one. */
export function linkedWith(weapons: readonly WeaponEntry[], index: number, earlier: number): WeaponEntry[] {
  const moved = weapons[index];
  return withoutWeapon(weapons, index).flatMap((entry, i): WeaponEntry[] =>
    i === earlier && moved
      ? [
          { ...entry, link: entry.link === 'previous' ? 'previous' : 'all' },
          { ...moved, link: 'previous' },
        ]
      : [entry],
  );
}

/** What changes when a car becomes a motorcycle or back. Size, engine and armor start over: they differ tenfold. */
export function asVehicle(design: Design, vehicle: VehicleId): Partial<Design> {
  const { cf, engines, gallons } = BLANK_DESIGN;
  const fresh = { vehicle, armor: armorOf(), wheelGuards: [] };
  if (vehicle === 'car') return { ...fresh, cf, engines, gallons };
  return {
    ...fresh,
    cf: FRAMES.motorcycle.maxCf,
    engines: [engineOf(60)],
    gallons: 3,
    profile: 'standard',
    style: design.style === 'sport' ? 'sport' : 'none',
    drivetrain: 'rwd',
    gunners: 0,
    passengers: Math.min(1, design.passengers),
    spares: [],
  };
}
