import type { Gun } from './aiming';
import type { Attack } from './hit';
import { PEOPLE, type Person, type PersonId } from '../vehicle/people';
import { TARGETING_BONUS } from '../vehicle/upgrade-bonuses';
import { WEAPONS, type WeaponId } from '../vehicle/weapons';

/** The body guard's gun has no aiming time printed, so it takes that of every other gun. */
const USUAL_GUN_AIM = PEOPLE['gang-driver'].weapon.aim;

function carriedBy({ name, weapon }: Person): Gun {
  return {
    ...weapon,
    name: `${name}’s ${weapon.name.toLowerCase()}`,
    halvesAim: false,
    aim: weapon.name === 'Gun' ? (weapon.aim ?? USUAL_GUN_AIM) : weapon.aim,
  };
}

export type GunId = WeaponId | PersonId;

export const isCarried = (id: GunId): id is PersonId => id in PEOPLE;

/** Anything that can be fired: a weapon by its own id, or a person's by theirs. */
export const gunOf = (id: GunId): Gun => (isCarried(id) ? carriedBy(PEOPLE[id]) : WEAPONS[id]);

export const isHandHeld = (id: GunId): boolean => isCarried(id) || WEAPONS[id].mount === 'hand';

/** A targeting system helps only the weapons that are mounted on the car. */
export const aimingDice = (id: GunId, skill: number, targeting: boolean): number =>
  skill + (targeting && !isHandHeld(id) ? TARGETING_BONUS : 0);

export function attackOf(id: GunId): Attack {
  if (id === 'razor-blades') return 'blades';
  return id === 'rocket-launcher' ? 'rocket' : 'shot';
}
