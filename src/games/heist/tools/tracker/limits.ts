/** The most that the tracker's controls will enter. */
export const LIMITS = { tracks: 12, segments: 60, stages: 12, marks: 12, vehicles: 30, slots: 99, name: 60, text: 300 };
