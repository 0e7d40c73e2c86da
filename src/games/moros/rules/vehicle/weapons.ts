export interface Weapon {
  readonly name: string;
  readonly mount: 'fixed' | 'turret' | 'hand' | 'blades';
  /** What else the book's Type column says. */
  readonly remark: string;
  readonly damage: number;
  /** Starred in the book: only half the aiming result counts. */
  readonly halvesAim: boolean;
  readonly distanceTiles: number;
  readonly weight: number;
  readonly ammo: number | null;
  /** Time points for +1 on the roll; null for the book's X. */
  readonly aim: number | null;
  readonly thousands: number;
}

function weapon(
  name: string,
  [mount, remark = '']: readonly [Weapon['mount'], string?],
  [damage, star]: readonly [number, '*'?],
  distanceTiles: number,
  weight: number,
  ammo: number | null,
  aim: number | null,
  thousands: number,
): Weapon {
  return { name, mount, remark, damage, halvesAim: star === '*', distanceTiles, weight, ammo, aim, thousands };
}

export const FLAME_SECONDS = 5;

/** Weapon selection, in the order of the book's columns. */
// prettier-ignore
export const WEAPONS = {
  'light-machine-gun': weapon('Light machine gun', ['fixed', 'fires each second'], [3, '*'], 8, 3, 20, null, 1 / 2),
  'heavy-machine-gun': weapon('Heavy machine gun', ['fixed', 'fires each second'], [4, '*'], 12, 5, 15, null, 1),
  'machine-gun-turret': weapon('Machine gun turret', ['turret', '½ turn in 2 seconds, fires each second'], [3, '*'], 12, 7, 20, null, 3),
  'recoilless-gun': weapon('Recoilless gun', ['fixed'], [5], 16, 6, 15, 2, 2),
  'gun-turret': weapon('Gun turret', ['turret', '½ turn in 4 seconds'], [4], 12, 8, 20, 3, 5),
  'flame-thrower': weapon('Flame thrower', ['fixed', `flame lasts ${FLAME_SECONDS} seconds`], [5, '*'], 4, 6, 5, null, 4),
  'rocket-launcher': weapon('Rocket launcher', ['fixed', 'hits all locations'], [4, '*'], 12, 8, 9, 2, 8),
  'razor-blades': weapon('Razor blades', ['blades', 'cut armor directly'], [1], 0, 0, null, null, 1 / 2),
  'heavy-gun': weapon('Heavy gun', ['hand', 'one hand'], [2], 10, 1 / 2, 20, 3, 1 / 3),
  'modern-rifle': weapon('Modern rifle', ['hand', 'two hands'], [3], 16, 1, 30, 4, 1 / 2),
} as const;
export type WeaponId = keyof typeof WEAPONS;

/** "Recoilless gun, front". Only a fixed weapon has a side. */
export function mountedName(id: WeaponId, side: string): string {
  const { name, mount } = WEAPONS[id];
  return mount === 'fixed' ? `${name}, ${side}` : name;
}
