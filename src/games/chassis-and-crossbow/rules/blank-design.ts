import type { Armor, CrewMember, Design } from './design';

export const NO_ARMOR: Armor = { front: 0, left: 0, right: 0, back: 0, top: 0, underbody: 0 };

export const crewMember = (role: CrewMember['role']): CrewMember => ({
  role,
  hasBodyArmor: false,
  hasExtinguisher: false,
  weapons: [],
});

export const BLANK_DESIGN: Design = {
  body: 'compact',
  sidecar: 'none',
  sidecarArmor: 0,
  engine: { cubicInches: 0, cost: 0, weightLb: 0, spaces: 0, mpg: 0, accelerationMph: 0, topMph: 0, isTuned: false },
  gallons: 10,
  crew: [crewMember('driver')],
  mounted: [],
  armor: NO_ARMOR,
  hasRollCage: false,
  extras: { cost: 0, weightLb: 0, spaces: 0 },
};
