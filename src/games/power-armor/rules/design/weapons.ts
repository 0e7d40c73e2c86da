import { defineSwitch, type Reading } from '@/core/switches';
import { VEHICLE_WEAPONS, type VehicleWeapon, type VehicleWeaponId } from '@/games/car-wars/rules/weapons';
import { MOUNT_SPACES } from './mounts';

export const SUIT_WEAPON_IDS = (Object.keys(VEHICLE_WEAPONS) as VehicleWeaponId[]).filter(
  (id) => VEHICLE_WEAPONS[id].spaces <= MOUNT_SPACES,
);

export const WEAPON_WEIGHT = defineSwitch({
  game: 'power-armor',
  ruling: 'weapon-weight',
  title: 'Weapon weight',
  readings: {
    'full-ammo': 'Half the empty weapon, plus all of its ammunition.',
    'half-ammo': 'Half of the weapon and its ammunition together.',
  },
  standard: 'full-ammo',
});

export const mountedLb = (weapon: VehicleWeapon): number => weapon.weightLb / 2;

export function ammunitionLb(weapon: VehicleWeapon, shots: number, reading: Reading<typeof WEAPON_WEIGHT>): number {
  return (shots * weapon.shotWeightLb) / (reading === 'half-ammo' ? 2 : 1);
}
