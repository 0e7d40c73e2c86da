import type { Armor, CrewMember, Mounted, VehicleBodyId } from './design';

/** A sample as the book prints it, with scanning errors mended. */
export interface Sample {
  readonly name: string;
  readonly body: VehicleBodyId;
  readonly cubicInches: number;
  readonly isTuned?: boolean;
  readonly gallons: number;
  /** Besides the driver. */
  readonly crew: readonly CrewMember['role'][];
  readonly mounted: readonly Mounted[];
  /** The printed totals leave its mount out. */
  readonly isMountUnpaid?: boolean;
  readonly hasRollCage?: boolean;
  readonly armor: Partial<Armor>;
  readonly accelerationMph: number;
  readonly topMph: number;
  readonly mpg?: number;
  readonly weightLb: number;
  readonly cost: number;
}

const EMPTY_MOUNT: Mounted = { mount: 'articulated', facing: 'front', weapon: 'empty', shots: 0 };

// prettier-ignore
const PRINTED = {
  skycharge: {
    name: 'Skycharge', body: 'mid-size', cubicInches: 250, gallons: 20, crew: ['gunner', 'passenger', 'passenger'],
    mounted: [{ mount: 'articulated', facing: 'front', weapon: 'submachine-gun', shots: 0 }],
    armor: { front: 5, left: 4, right: 4, back: 4, top: 2, underbody: 1 },
    accelerationMph: 10, topMph: 65, mpg: 26, weightLb: 4585, cost: 8450,
  },
  downtown: {
    name: 'Downtown', body: 'luxury', cubicInches: 400, gallons: 20, crew: ['gunner', 'gunner'],
    mounted: [{ mount: 'articulated', facing: 'back', weapon: 'flamethrower', shots: 10 }],
    armor: { front: 4, left: 4, right: 4, back: 4, top: 1 },
    accelerationMph: 15, topMph: 135, mpg: 13, weightLb: 5460, cost: 13200,
  },
  katydid: {
    name: 'Katydid', body: 'subcompact', cubicInches: 100, gallons: 15, crew: ['gunner'], mounted: [],
    armor: { front: 4, left: 3, right: 3, back: 2 },
    accelerationMph: 10, topMph: 70, mpg: 48, weightLb: 2300, cost: 3235,
  },
  roan: {
    name: 'Roan', body: 'compact', cubicInches: 250, gallons: 15, crew: ['gunner'],
    mounted: [{ mount: 'none', facing: 'front', weapon: 'machine-gun', shots: 20 }],
    armor: { front: 6, left: 4, right: 4, back: 4, top: 2 },
    accelerationMph: 10, topMph: 80, mpg: 26, weightLb: 3700, cost: 10175,
  },
  battlewagon: {
    name: 'Battlewagon', body: 'luxury', cubicInches: 350, isTuned: true, gallons: 25, crew: ['gunner'], hasRollCage: true,
    mounted: [
      { mount: 'articulated', facing: 'front', weapon: 'recoilless-rifle', shots: 10 },
      { mount: 'none', facing: 'back', weapon: 'spikedropper', shots: 10 },
    ],
    armor: { front: 5, left: 3, right: 3, back: 3, top: 3 },
    accelerationMph: 10, topMph: 85, mpg: 17, weightLb: 5500, cost: 20575,
  },
  'rat-patrol-special': {
    name: 'Rat Patrol Special', body: 'pickup', cubicInches: 300, gallons: 25, crew: ['gunner'],
    mounted: [{ mount: 'ring', facing: 'front', weapon: 'vulcan', shots: 20 }], armor: {},
    accelerationMph: 15, topMph: 100, mpg: 13, weightLb: 3895, cost: 19265,
  },
  ferret: {
    name: 'Ferret', body: 'heavy-cycle', cubicInches: 100, gallons: 5, crew: [], mounted: [EMPTY_MOUNT], isMountUnpaid: true,
    armor: { front: 5, back: 4 },
    accelerationMph: 15, topMph: 95, mpg: 58, weightLb: 1280, cost: 3065,
  },
  darter: {
    name: 'Darter', body: 'medium-cycle', cubicInches: 50, gallons: 5, crew: [], mounted: [EMPTY_MOUNT], armor: {},
    accelerationMph: 10, topMph: 85, weightLb: 705, cost: 1925,
  },
  hummingbird: {
    name: 'Hummingbird', body: 'light-cycle', cubicInches: 10, gallons: 5, crew: [], mounted: [],
    armor: { front: 4, back: 3 },
    accelerationMph: 10, topMph: 80, mpg: 78, weightLb: 785, cost: 995,
  },
} satisfies Record<string, Sample>;

export type SampleId = keyof typeof PRINTED;
export const SAMPLES: Readonly<Record<SampleId, Sample>> = PRINTED;
