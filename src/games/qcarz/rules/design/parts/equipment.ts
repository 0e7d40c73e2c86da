import type { Cite } from '@/core/cite';

/** Flat amounts and shares of the final body add up; what is absent is nothing. */
export interface Equipment {
  /** As a stat block writes it. */
  readonly name: string;
  readonly cite: Cite;
  readonly dollars?: number;
  readonly lb?: number;
  readonly cf?: number;
  readonly costPercent?: number;
  readonly weightPercent?: number;
  readonly spacePercent?: number;
  readonly lbPerBodyCf?: number;
  readonly sr?: number;
  readonly limitOne?: boolean;
}

// prettier-ignore
const LISTED = {
  'active-suspension': { name: 'active suspension', cite: 'rule:active-suspension', dollars: 4000, lb: 100, cf: 4, sr: -0.25, limitOne: true },
  'antilock-brakes': { name: 'antilock brakes', cite: 'rule:antilock-brakes', dollars: 1000, lb: 10, cf: 1, limitOne: true },
  'cheater-pack': { name: 'cheater pack', cite: 'rule:engines', dollars: 500, lb: 15, cf: 0.5 },
  'convertible-top': { name: 'convertible top', cite: 'rule:convertible-top', costPercent: 50, weightPercent: 5, spacePercent: 5, limitOne: true },
  'traction-control': { name: 'electronic traction control', cite: 'rule:traction-control', dollars: 1000, lb: 10, cf: 1, sr: -0.25, limitOne: true },
  'fake-weapon': { name: 'fake weapon', cite: 'rule:fake-weapon', dollars: 200, lb: 25, cf: 1 },
  'fire-extinguisher': { name: 'fire extinguisher', cite: 'rule:fire-extinguisher', dollars: 450, lb: 150, cf: 5, limitOne: true },
  overdrive: { name: 'overdrive', cite: 'rule:overdrive', costPercent: 50, limitOne: true },
  ramplate: { name: 'ramplate', cite: 'rule:ramplate', costPercent: 200, lbPerBodyCf: 2, spacePercent: 5, limitOne: true },
  spoiler: { name: 'spoiler', cite: 'rule:spoiler', costPercent: 20, weightPercent: 3, limitOne: true },
  'targeting-computer': { name: 'targeting computer', cite: 'rule:targeting-computer', dollars: 2000, lb: 10, cf: 1 },
  'ai-computer': { name: 'AI targeting computer', cite: 'rule:targeting-computer', dollars: 10000, lb: 50, cf: 3 },
  'wheelie-bar': { name: 'wheelie bar', cite: 'rule:wheelie-bar', costPercent: 10, weightPercent: 5, cf: 2, limitOne: true },
  'custom-paint': { name: 'custom paint job', cite: 'rule:trim', costPercent: 50, limitOne: true },
} satisfies Record<string, Equipment>;

export type EquipmentId = keyof typeof LISTED;
export const EQUIPMENT: Readonly<Record<EquipmentId, Equipment>> = LISTED;
export const EQUIPMENT_IDS = Object.keys(LISTED) as EquipmentId[];

/** For each side that has them. */
export const COLLISION_SPIKES = { dollars: 200, lb: 30, cf: 5 } as const;

/** For each weapon after the first in a linked set. */
export const LINK_DOLLARS = 100;

/** For each point on each wheel. A guard holds a point for every `cfPerPoint` of body. */
export const WHEEL_GUARD = { dollars: 7.5, lb: 2.5, cfPerPoint: 10 } as const;

export const TURRET_IDS = ['hidden', 'luggage'] as const;
export type TurretId = (typeof TURRET_IDS)[number];

/** For each cubic foot inside the turret. */
export const TURRETS: Readonly<Record<TurretId, { name: string; dollars: number; lb: number; cf: number }>> = {
  hidden: { name: 'Hidden', dollars: 100, lb: 4, cf: 1.2 },
  luggage: { name: 'Luggage', dollars: 50, lb: 3, cf: 0.2 },
};
