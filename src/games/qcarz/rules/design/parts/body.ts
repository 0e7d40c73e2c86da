export const VEHICLE_IDS = ['car', 'motorcycle'] as const;
export type VehicleId = (typeof VEHICLE_IDS)[number];

export interface Frame {
  readonly minCf: number;
  readonly maxCf: number;
  readonly lbPerCf: number;
}

export const FRAMES: Readonly<Record<VehicleId, Frame>> = {
  car: { minCf: 50, maxCf: 500, lbPerCf: 6 },
  motorcycle: { minCf: 15, maxCf: 35, lbPerCf: 4 },
};

export const MATERIAL_IDS = ['cheap', 'standard', 'expensive'] as const;
export type MaterialId = (typeof MATERIAL_IDS)[number];

export interface Material {
  readonly name: string;
  readonly dollarsPerCf: number;
  readonly maxLbPerCf: number;
  /** On a car. A motorcycle's material leaves its SR alone. */
  readonly sr: number;
}

export const MATERIALS: Readonly<Record<MaterialId, Material>> = {
  cheap: { name: 'Cheap', dollarsPerCf: 10, maxLbPerCf: 28, sr: 0.25 },
  standard: { name: 'Standard', dollarsPerCf: 15, maxLbPerCf: 29, sr: 0 },
  expensive: { name: 'Expensive', dollarsPerCf: 25, maxLbPerCf: 30, sr: -0.25 },
};

export const XLT = { costTimes: 2, weightTimes: 0.75 } as const;
