export interface Plant {
  readonly name: string;
  readonly cost: number;
  readonly weightLb: number;
  readonly spaces: number;
  readonly dp: number;
  readonly power: number;
}

export const PLANT_IDS = ['small', 'medium', 'large'] as const;
export type PlantId = (typeof PLANT_IDS)[number];

export const PLANTS: Readonly<Record<PlantId, Plant>> = {
  small: { name: 'Small', cost: 1200, weightLb: 50, spaces: 1, dp: 1, power: 130 },
  medium: { name: 'Medium', cost: 1700, weightLb: 60, spaces: 1, dp: 2, power: 180 },
  large: { name: 'Large', cost: 2500, weightLb: 75, spaces: 1, dp: 3, power: 250 },
};

export const LB_PER_POWER_FACTOR = 4;
const POWER_UNITS_PER_DP = 25;

export const plantLimitLb = (power: number): number => power * LB_PER_POWER_FACTOR;

/** A full charge, in power units. */
export const capacity = (plant: Plant): number => plant.dp * POWER_UNITS_PER_DP;
