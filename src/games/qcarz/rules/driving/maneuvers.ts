/** What a bend is marked on the road map. */
export const BENDS = [
  { name: 'Mild bend', turn: 1 },
  { name: 'Medium bend', turn: 2 },
  { name: 'Hard turn', turn: 3 },
  { name: 'Corner', turn: 4 },
  { name: 'Hard corner', turn: 5 },
] as const;

/** In the open, where no map rates the bend. */
export const TURN_ANGLES = [1, 2, 3, 4, 5, 6].map((turn) => ({ turn, degrees: turn * 15 }));

export const LOOSE_GROUND_TURN = 2;

/** A Spinout or a Roadblock ends in a clean stop only up to this speed. */
export const CLEAN_STOP_MPH = 30;

export const MANEUVERS = {
  'lane-change': { name: 'Lane change', turn: 1 },
  'double-lane-change': { name: 'Double lane change', turn: 3 },
  'triple-lane-change': { name: 'Triple lane change', turn: 5 },
  spinout: { name: 'Spinout', turn: 4 },
  roadblock: { name: 'Roadblock', turn: 5 },
} as const;

export type ManeuverId = keyof typeof MANEUVERS;

/** Across one lane, two and three. */
export const LANE_CHANGES: readonly ManeuverId[] = ['lane-change', 'double-lane-change', 'triple-lane-change'];

/** The Table Two result that a maneuver brings even when the driver keeps control. */
export function forcedResult(maneuver: ManeuverId | 'none', mph: number): 'spin' | 'roll' | undefined {
  if (mph <= CLEAN_STOP_MPH) return undefined;
  if (maneuver === 'spinout') return 'spin';
  return maneuver === 'roadblock' ? 'roll' : undefined;
}
