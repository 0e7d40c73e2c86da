export interface Frame {
  readonly name: string;
  readonly cost: number;
  readonly weightLb: number;
  readonly maxLoadLb: number;
  readonly spaces: number;
  readonly armorCost: number;
  readonly armorLb: number;
  /** The modifier for anyone shooting at the suit, from any side. */
  readonly toBeHit: number;
}

export const FRAME_IDS = ['small', 'medium', 'large'] as const;
export type FrameId = (typeof FRAME_IDS)[number];

// prettier-ignore
export const FRAMES: Readonly<Record<FrameId, Frame>> = {
  small:  { name: 'Small',  cost: 1000, weightLb: 50,  maxLoadLb: 400, spaces: 4, armorCost: 10, armorLb: 3, toBeHit: -3 },
  medium: { name: 'Medium', cost: 1400, weightLb: 75,  maxLoadLb: 550, spaces: 5, armorCost: 11, armorLb: 4, toBeHit: -2 },
  large:  { name: 'Large',  cost: 2000, weightLb: 125, maxLoadLb: 750, spaces: 6, armorCost: 12, armorLb: 5, toBeHit: -2 },
};

/** The room that a stored suit takes in a vehicle's cargo area. */
export const cargoSpaces = (frame: Frame): number => frame.spaces + 1;
