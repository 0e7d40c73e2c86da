/** The six armor facings, in the order of a stat block. */
export const SIDES = ['front', 'left', 'right', 'back', 'top', 'under'] as const;
export type Side = (typeof SIDES)[number];

/** The sides that have a 90° arc of fire. */
export const ARCS = ['front', 'left', 'right', 'back'] as const;
export type Arc = (typeof ARCS)[number];

/** Where a weapon can be mounted. */
export const MOUNTS = [...ARCS, 'turret'] as const;
export type Mount = (typeof MOUNTS)[number];

export const SIDE_NAMES: Readonly<Record<Side | Mount, string>> = {
  front: 'Front',
  left: 'Left',
  right: 'Right',
  back: 'Back',
  top: 'Top',
  under: 'Under',
  turret: 'Turret',
};
