import { hitting, say, changed, warn, type Change } from '@/core/change';
import { d6 } from '@/core/dice';
import { denoise } from '@/core/round';
import type { Incoming } from '../combat/blow';
import { exposedWeapons } from '../combat/damage';
import { PUNCH, type ShotResult } from '../combat/to-hit';
import type { MountId } from '../design/mounts';
import { setbacks, whyCannotAttack } from './able';
import { isFalling, suitIn, toSuit, withSuit, type Fight } from './fight';
import { gunAt, type Gun, type Suit } from './suit-in-play';

/** With no mount, a punch. With no shot, a dropped weapon. A target with no card has no id. */
export const attack = (id: number, mount?: MountId, shot?: ShotResult, targetId?: number): Change<Fight> =>
  toSuit(id, (suit, fight) => {
    const gun = gunAt(suit, mount);
    const weapon = (gun ?? PUNCH).name;
    const trouble = whyCannotAttack(suit, gun, isFalling(fight, id));
    if (trouble) return { refusal: `${suit.name} cannot attack (${weapon}): ${trouble}.` };
    const target = suitIn(fight, targetId);
    if (shot?.isAtWeapon && target && !exposedWeapons(target.left).length)
      return { refusal: `${target.name} has no arm or shoulder weapon to aim at.` };
    const used = mount ?? 'punch';
    const isRepeat = suit.used.includes(used);
    const setback = setbacks(suit).at(-1)?.toLowerCase();
    return changed(
      withSuit(fight, id, {
        used: isRepeat ? suit.used : [...suit.used, used],
        charge: denoise(suit.charge - (gun?.powerPerShot ?? 0)),
        guns: suit.guns.map((each) => (each === gun ? { ...each, shots: Math.max(0, each.shots - 1) } : each)),
      }),
      hitting(
        say(
          `${suit.name} ${shot ? `${shot.isHit ? 'hits' : 'misses'} ${target?.name ?? 'its target'}` : 'fires'} (${weapon}).`,
        ),
        id,
        shot?.isHit ? target?.id : undefined,
      ),
      suit.used.length > 0 &&
        warn(`${suit.name} has already made ${isRepeat ? 'that' : 'an'} attack this turn.`, 'ruling:once-a-turn'),
      setback && warn(`${suit.name} is ${setback}, and can attack only after that.`, 'ruling:stun-timing'),
    );
  });

/** A shot aimed at a weapon is taken to be at the first that is left, until the table says which. */
export function incomingFrom(shot: ShotResult, gun: Gun | undefined, target: Suit): Incoming {
  const [from = shot.from] = shot.isAtWeapon ? exposedWeapons(target.left) : [];
  return { cause: gun ? 'vehicular' : 'punch', from, weaponDice: (gun ?? PUNCH).damage ?? d6(0) };
}
