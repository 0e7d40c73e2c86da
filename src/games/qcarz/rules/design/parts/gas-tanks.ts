export const TANK_IDS = ['regular', 'armored', 'self-sealing', 'self-sealing-armored'] as const;
export type TankId = (typeof TANK_IDS)[number];

/** Cost, weight when full and space are for each gallon. */
export interface Tank {
  readonly name: string;
  readonly dollars: number;
  readonly lb: number;
  readonly cf: number;
  readonly hits: number;
  readonly explodesWhenHit: boolean;
  readonly explodesInFire: boolean;
}

// prettier-ignore
export const TANKS: Readonly<Record<TankId, Tank>> = {
  regular: { name: 'Regular', dollars: 10, lb: 7, cf: 0.15, hits: 4, explodesWhenHit: true, explodesInFire: true },
  armored: { name: 'Armored', dollars: 15, lb: 12, cf: 0.2, hits: 16, explodesWhenHit: true, explodesInFire: true },
  'self-sealing': { name: 'Self-sealing', dollars: 20, lb: 10, cf: 0.2, hits: 8, explodesWhenHit: false, explodesInFire: true },
  'self-sealing-armored': { name: 'Self-sealing armored', dollars: 40, lb: 15, cf: 0.25, hits: 20, explodesWhenHit: false, explodesInFire: false },
};
