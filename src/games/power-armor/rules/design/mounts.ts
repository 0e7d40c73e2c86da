export const EXPOSED_MOUNT_IDS = ['left-arm', 'right-arm', 'left-shoulder', 'right-shoulder'] as const;
export const MOUNT_IDS = ['front', 'back', ...EXPOSED_MOUNT_IDS] as const;
export type MountId = (typeof MOUNT_IDS)[number];

export interface Mount {
  readonly name: string;
  /** Only a body mount lies under the armor. */
  readonly kind: 'body' | 'arm' | 'shoulder';
  readonly arc: string;
}

export const MOUNTS: Readonly<Record<MountId, Mount>> = {
  front: { name: 'Front', kind: 'body', arc: 'A cycle’s front arc' },
  back: { name: 'Back', kind: 'body', arc: 'A cycle’s back arc' },
  'left-arm': { name: 'Left arm', kind: 'arm', arc: '180° ahead' },
  'right-arm': { name: 'Right arm', kind: 'arm', arc: '180° ahead' },
  'left-shoulder': { name: 'Left shoulder', kind: 'shoulder', arc: '180° to the left' },
  'right-shoulder': { name: 'Right shoulder', kind: 'shoulder', arc: '180° to the right' },
};

export const MOUNT_SPACES = 2;
export const UNIVERSAL_SHOULDER_COST = 200;
