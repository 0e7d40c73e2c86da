import { denoise, roundDown, roundNearest } from '@/core/round';
import type { VehicleId } from './body';

export const ENGINE_IDS = ['cheap', 'normal', 'ho', 'sho', 'ex'] as const;
type EngineId = (typeof ENGINE_IDS)[number];

export const ENGINE_NAMES: Readonly<Record<EngineId, string>> = {
  cheap: 'Cheap',
  normal: 'Normal',
  ho: 'High output (HO)',
  sho: 'Super high output (SHO)',
  ex: 'Exotic (EX)',
};

interface PerHp {
  readonly dollars: number;
  readonly lb: number;
  readonly cf: number;
}

export const ENGINES: Readonly<Record<VehicleId, Readonly<Record<EngineId, PerHp>>>> = {
  car: {
    cheap: { dollars: 8, lb: 5, cf: 0.2 },
    normal: { dollars: 20, lb: 4, cf: 0.18 },
    ho: { dollars: 35, lb: 3, cf: 0.15 },
    sho: { dollars: 50, lb: 2.5, cf: 0.13 },
    ex: { dollars: 75, lb: 2, cf: 0.11 },
  },
  motorcycle: {
    cheap: { dollars: 8, lb: 3, cf: 0.14 },
    normal: { dollars: 20, lb: 2.4, cf: 0.12 },
    ho: { dollars: 32, lb: 1.8, cf: 0.1 },
    sho: { dollars: 44, lb: 1.4, cf: 0.08 },
    ex: { dollars: 60, lb: 1, cf: 0.06 },
  },
};

export const MIN_HP: Readonly<Record<VehicleId, number>> = { car: 25, motorcycle: 10 };
export const CF_PER_ENGINE_HIT = 2;

/** Percentages are of the bare engine; `sizePercent` covers both weight and space. */
export const TURBOCHARGER = { costPercent: 50, sizePercent: 10, hpPercent: 30, limit: 4 } as const;
export const SUPERCHARGER = {
  costPercent: 100,
  sizePercent: 15,
  hpPercent: 65,
  hpPercentWithTurbo: 40,
  hits: 1,
} as const;

/** What a cheater pack does. Its price is with the equipment. */
export const NITROUS = { shots: 10, reloadDollars: 350, accelerationTimes: 1.5, rounds: 2, gallonsPerShot: 1 } as const;

export interface Engine {
  readonly type: EngineId;
  /** Before turbochargers and supercharger. */
  readonly baseHp: number;
  readonly turbos: number;
  readonly supercharger: boolean;
}

/** Boosts add, each a percentage of the bare engine. */
export function boost({ turbos, supercharger }: Pick<Engine, 'turbos' | 'supercharger'>): number {
  const supercharged = turbos ? SUPERCHARGER.hpPercentWithTurbo : SUPERCHARGER.hpPercent;
  return denoise(1 + (turbos * TURBOCHARGER.hpPercent + (supercharger ? supercharged : 0)) / 100);
}

export const horsepower = (engine: Engine): number => roundNearest(engine.baseHp * boost(engine));

export function engineHits(engine: Engine, vehicle: VehicleId): number {
  const bare = roundDown((engine.baseHp * ENGINES[vehicle][engine.type].cf) / CF_PER_ENGINE_HIT);
  return Math.max(1, bare) + (engine.supercharger ? SUPERCHARGER.hits : 0);
}
