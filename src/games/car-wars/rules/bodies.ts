// Car Wars Classic, pages 48–53.
export interface Body {
  readonly name: string;
  readonly kind: 'car' | 'cycle' | 'sidecar';
  readonly cost: number;
  readonly weightLb: number;
  readonly loadLb: number;
  readonly spaces: number;
  readonly cargoSpaces: number;
  /** For a point of plastic armor. */
  readonly armorCost: number;
  readonly armorWeightLb: number;
}

// prettier-ignore
export const BODIES = {
  subcompact: { name: 'Subcompact', kind: 'car', cost: 300, weightLb: 1000, loadLb: 2300, spaces: 7, cargoSpaces: 0, armorCost: 11, armorWeightLb: 5 },
  compact: { name: 'Compact', kind: 'car', cost: 400, weightLb: 1300, loadLb: 3700, spaces: 10, cargoSpaces: 0, armorCost: 13, armorWeightLb: 6 },
  'mid-size': { name: 'Mid-size', kind: 'car', cost: 600, weightLb: 1600, loadLb: 4800, spaces: 13, cargoSpaces: 0, armorCost: 16, armorWeightLb: 8 },
  sedan: { name: 'Sedan', kind: 'car', cost: 700, weightLb: 1700, loadLb: 5100, spaces: 16, cargoSpaces: 0, armorCost: 18, armorWeightLb: 9 },
  luxury: { name: 'Luxury', kind: 'car', cost: 800, weightLb: 1800, loadLb: 5500, spaces: 19, cargoSpaces: 0, armorCost: 20, armorWeightLb: 10 },
  'station-wagon': { name: 'Station wagon', kind: 'car', cost: 800, weightLb: 1800, loadLb: 5500, spaces: 14, cargoSpaces: 7, armorCost: 20, armorWeightLb: 10 },
  pickup: { name: 'Pickup', kind: 'car', cost: 900, weightLb: 2100, loadLb: 6500, spaces: 13, cargoSpaces: 11, armorCost: 22, armorWeightLb: 11 },
  camper: { name: 'Camper', kind: 'car', cost: 1400, weightLb: 2300, loadLb: 6500, spaces: 17, cargoSpaces: 7, armorCost: 30, armorWeightLb: 14 },
  van: { name: 'Van', kind: 'car', cost: 1000, weightLb: 2000, loadLb: 6000, spaces: 24, cargoSpaces: 6, armorCost: 30, armorWeightLb: 14 },
  'light-cycle': { name: 'Light cycle', kind: 'cycle', cost: 200, weightLb: 250, loadLb: 800, spaces: 4, cargoSpaces: 0, armorCost: 10, armorWeightLb: 4 },
  'medium-cycle': { name: 'Medium cycle', kind: 'cycle', cost: 300, weightLb: 300, loadLb: 1100, spaces: 5, cargoSpaces: 0, armorCost: 11, armorWeightLb: 5 },
  'heavy-cycle': { name: 'Heavy cycle', kind: 'cycle', cost: 400, weightLb: 350, loadLb: 1300, spaces: 7, cargoSpaces: 0, armorCost: 12, armorWeightLb: 6 },
  'light-sidecar': { name: 'Light sidecar', kind: 'sidecar', cost: 300, weightLb: 200, loadLb: 400, spaces: 2, cargoSpaces: 0, armorCost: 5, armorWeightLb: 5 },
  'heavy-sidecar': { name: 'Heavy sidecar', kind: 'sidecar', cost: 450, weightLb: 350, loadLb: 750, spaces: 3, cargoSpaces: 0, armorCost: 5, armorWeightLb: 6 },
} as const satisfies Record<string, Body>;
export type BodyId = keyof typeof BODIES;

export const STANDARD_TIRE = { cost: 50, weightLb: 30, cycleWeightLb: 15, damagePoints: 4 } as const;
/** For each face it weighs a point of Car Wars metal, which is five of plastic (pp. 49 and 58). */
export const ROLL_CAGE = { costPerFace: 150, plasticPointsPerFace: 5, spaces: 1 } as const;
