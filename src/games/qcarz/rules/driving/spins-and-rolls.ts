import { d10 } from '@/core/dice';

export const SPIN = { wheelDamage: { ...d10(1, -6), least: 0 }, recoversOn: 3, mphLost: 20 } as const;
export const ROLLOVER = {
  wheelDamage: { ...d10(1, -4), least: 0 },
  mphLost: 20,
  mphPerSide: 10,
  yardsPerSide: 3,
  vaultsOverMph: 75,
} as const;
