export interface BodyPart {
  readonly from: number;
  readonly name: string;
  readonly effect: string;
  /** Added to the difficulty of a shot aimed at it. */
  readonly aim: number;
  readonly missHitsTorso: boolean;
}

export const MOST_SURVIVABLE_DAMAGE = 3;
export const DICE_PER_ARM_WOUND = 2;
export const KMH_PER_LEG_WOUND = 5;

const ARM = { effect: 'Ability drops by twice the damage', aim: 2, missHitsTorso: true };

/** Person location. */
// prettier-ignore
export const BODY_PARTS = {
  vitals: { from: 1, name: 'Vital organs', effect: `More than ${MOST_SURVIVABLE_DAMAGE} damage kills`, aim: 4, missHitsTorso: true },
  torso: { from: 2, name: 'Torso', effect: 'The damage and nothing more', aim: 1, missHitsTorso: false },
  'left-arm': { from: 4, name: 'Left arm', ...ARM },
  'right-arm': { from: 5, name: 'Right arm', ...ARM },
  legs: { from: 6, name: 'Legs', effect: `${KMH_PER_LEG_WOUND} km/h slower for each point of damage`, aim: 1, missHitsTorso: false },
} as const satisfies Record<string, BodyPart>;
export type BodyPartId = keyof typeof BODY_PARTS;
