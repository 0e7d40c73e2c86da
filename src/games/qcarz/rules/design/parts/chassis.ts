export const DRIVETRAIN_IDS = ['rwd', 'fwd', 'awd'] as const;
export type DrivetrainId = (typeof DRIVETRAIN_IDS)[number];

export interface Drivetrain {
  readonly code: string;
  readonly name: string;
  /** On the body, after its other options. */
  readonly costTimes: number;
  readonly weightTimes: number;
  readonly sr: number;
}

export const DRIVETRAINS: Readonly<Record<DrivetrainId, Drivetrain>> = {
  rwd: { code: 'RWD', name: 'Rear-wheel drive', costTimes: 1, weightTimes: 1, sr: 0 },
  fwd: { code: 'FWD', name: 'Front-wheel drive', costTimes: 0.85, weightTimes: 0.85, sr: 0.25 },
  awd: { code: 'AWD', name: 'All-wheel drive', costTimes: 2, weightTimes: 1.1, sr: -0.5 },
};

export const SUSPENSION_IDS = ['basic', 'sporty', 'sport', 'racing'] as const;
export type SuspensionId = (typeof SUSPENSION_IDS)[number];

export interface Suspension {
  readonly name: string;
  /** Of the final body cost. */
  readonly costPercent: number;
  readonly sr: number;
}

export const SUSPENSIONS: Readonly<Record<SuspensionId, Suspension>> = {
  basic: { name: 'Basic', costPercent: 0, sr: 0 },
  sporty: { name: 'Sporty', costPercent: 50, sr: -0.25 },
  sport: { name: 'Sport', costPercent: 100, sr: -0.5 },
  racing: { name: 'Racing', costPercent: 175, sr: -1 },
};
