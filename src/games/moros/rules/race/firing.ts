import { changed, say, warn, type Change } from '@/core/change';
import { counted } from '@/core/format';
import { changedAt } from '@/core/lists';
import { settledDice, shotLine, type Shot } from '../combat/aiming';
import { aimingDice, gunOf } from '../combat/guns';
import { isBrokenUp } from '../combat/locations';
import { tooManySuccesses } from '../successes';
import type { Card, CardWeapon } from '../vehicle/card';
import { shooterSkill } from '../vehicle/crew';
import { FLAME_SECONDS } from '../vehicle/weapons';
import { toCar, type Race } from './race';

/** A shot as its player describes it, and the roll. */
export interface Firing extends Omit<Shot, 'gun'> {
  readonly successes: number | null;
}

/** Why it cannot fire, in a word or two. */
export function weaponTrouble({ ammo, hits }: CardWeapon): string | false {
  if (isBrokenUp(hits)) return 'Broken up';
  return hits > 0 ? `Malfunction, ${counted(hits, 'hit')}` : ammo === 0 && 'Empty';
}

/** Blades cut with nobody aboard, but every other weapon needs a hand. */
export const nobodyToFire = ({ name, crew }: Card, { weapon }: CardWeapon): string | false =>
  weapon !== 'razor-blades' && shooterSkill(crew, weapon) === undefined && `${name} has no gunner or driver to fire.`;

/** `place` is the weapon's place in the card's list. */
export const fire = (id: number, place: number, firing: Firing): Change<Race> =>
  toCar(id, (card) => {
    const fired = card.weapons[place];
    if (!fired) return { refusal: `${card.name} has no such weapon.` };
    const { weapon, ammo, hasFired } = fired;
    const shot = { ...firing, gun: gunOf(weapon) };
    const pool = aimingDice(weapon, shooterSkill(card.crew, weapon) ?? 0, card.targeting);
    const trouble = weaponTrouble(fired);
    const refusal = trouble
      ? `${shot.gun.name}: ${trouble.toLowerCase()}.`
      : nobodyToFire(card, fired) || tooManySuccesses(firing.successes, pool);
    const dice = settledDice(shot, pool, firing.successes);
    if (refusal || !dice) return { refusal: refusal || `${card.name} still has to roll Aiming.` };
    return changed(
      {
        ...card,
        weapons: changedAt(card.weapons, place, { ammo: ammo && ammo - 1, hasFired: true }),
        timers: weapon === 'flame-thrower' ? { ...card.timers, flame: FLAME_SECONDS } : card.timers,
      },
      say(`${card.name}: ${shotLine(shot, dice.value)}`),
      hasFired && warn('That weapon has already fired this second.', 'ruling:rate-of-fire'),
    );
  });
