export const PROFILE_IDS = ['standard', 'low', 'very-low', 'high'] as const;
export type ProfileId = (typeof PROFILE_IDS)[number];

export interface Profile {
  readonly name: string;
  /** On shots at the car. */
  readonly toHit: number;
  readonly sr: number;
  /** The share of the body that weapons may fill, not counting ammunition. */
  readonly weaponPercent: number;
}

export const PROFILES: Readonly<Record<ProfileId, Profile>> = {
  standard: { name: 'Standard', toHit: 0, sr: 0, weaponPercent: 40 },
  low: { name: 'Low', toHit: -1, sr: -0.5, weaponPercent: 25 },
  'very-low': { name: 'Very low', toHit: -2, sr: -1, weaponPercent: 10 },
  high: { name: 'High', toHit: 1, sr: 0.5, weaponPercent: 75 },
};

export const STYLE_IDS = ['none', 'sport', 'utility', 'sport-utility'] as const;
export type StyleId = (typeof STYLE_IDS)[number];

export interface Style {
  readonly name: string;
  readonly costTimes: number;
  readonly weightTimes: number;
  readonly sr: number;
  /** On final top speed and on mileage. */
  readonly speedTimes: number;
}

export const STYLES: Readonly<Record<StyleId, Style>> = {
  none: { name: 'None', costTimes: 1, weightTimes: 1, sr: 0, speedTimes: 1 },
  sport: { name: 'Sport', costTimes: 2, weightTimes: 0.95, sr: -0.25, speedTimes: 1.1 },
  utility: { name: 'Utility', costTimes: 0.7, weightTimes: 1, sr: 0.25, speedTimes: 0.85 },
  'sport-utility': { name: 'Sport Utility', costTimes: 1.6, weightTimes: 1, sr: 0.25, speedTimes: 1.1 },
};
