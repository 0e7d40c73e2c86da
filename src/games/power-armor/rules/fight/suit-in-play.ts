import type { Dice } from '@/core/dice';
import { isConsciousAt, isWoundedAt, type Skilled } from '@/games/car-wars/rules/wounds';
import type { Condition } from '../combat/damage';
import { fitAt, weaponOf, type Design } from '../design/design';
import type { FrameId } from '../design/frames';
import { MOUNT_IDS, type MountId } from '../design/mounts';

export interface Gun {
  readonly mount: MountId;
  readonly name: string;
  readonly toHit?: number;
  readonly damage?: Dice;
  readonly magazine: number;
  readonly shots: number;
  /** Above zero for a laser, which has no magazine. */
  readonly powerPerShot: number;
}

export const POSTURES = {
  standing: 'Standing',
  'lying-down': 'Going prone',
  prone: 'Prone',
  'getting-up': 'Getting up',
} as const;
export type Posture = keyof typeof POSTURES;

/** Holds its own figures, so that a later change to a design or a rule leaves a game under way alone. */
export interface Suit {
  readonly id: number;
  readonly name: string;
  readonly frame: FrameId;
  readonly topMph: number;
  readonly reverseMph: number;
  readonly accelerationMph: number;
  readonly capacity: number;
  readonly armorPrice: number;
  readonly hasSearchlight: boolean;
  readonly whole: Condition;
  readonly left: Condition;
  readonly guns: readonly Gun[];
  /** What it has attacked with this turn. */
  readonly used: readonly (MountId | 'punch')[];
  /** Below zero when moving backward. */
  readonly mph: number;
  /** Its speed as the turn began, or at its last hazard. Braking is measured from here. */
  readonly checkedMph: number;
  readonly charge: number;
  readonly skill: number;
  readonly handlingClass: number;
  readonly status: number;
  readonly posture: Posture;
  /** These three count from the start of this turn to the last phase lost, so a turn takes five off. */
  readonly posturePhases: number;
  readonly slidingPhases: number;
  readonly stunnedPhases: number;
  readonly isSkidding: boolean;
  readonly isJammed: boolean;
  readonly isBlinding: boolean;
}

export function gunsOf(design: Design): Gun[] {
  return MOUNT_IDS.flatMap((mount) => {
    const fit = fitAt(design, mount);
    const weapon = weaponOf(fit);
    if (!weapon) return [];
    const { name, toHit, damage, powerPerShot = 0 } = weapon;
    return { mount, name, toHit, damage, powerPerShot, magazine: fit.shots, shots: fit.shots };
  });
}

/** An operator who is out lends no skill. */
export const operating = ({ skill, left: { operator = 0 } }: Suit): Skilled => ({
  skill: isConsciousAt(operator) ? skill : 0,
  isWounded: isWoundedAt(operator),
});

export const gunAt = ({ guns }: Suit, mount?: MountId): Gun | undefined => guns.find((gun) => gun.mount === mount);

/** It has stopped and set off the other way since its last check. */
export const isReversed = ({ mph, checkedMph }: Suit): boolean => mph * checkedMph < 0;

/** Speed shed since the last check. Reversing direction sheds all of it. */
export function brakedMph(suit: Suit): number {
  if (suit.posture !== 'standing') return 0;
  return Math.max(0, Math.abs(suit.checkedMph) - (isReversed(suit) ? 0 : Math.abs(suit.mph)));
}

/** The speed for a control roll: from before any braking, even if the suit has since set off the other way. */
export const mphAtHazard = (suit: Suit): number => Math.abs(brakedMph(suit) ? suit.checkedMph : suit.mph);
