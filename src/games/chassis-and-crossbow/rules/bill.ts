import type { Cite } from '@/core/cite';
import { counted } from '@/core/format';
import { sum } from '@/core/round';
import { BODIES, ROLL_CAGE, STANDARD_TIRE, type Body } from '@/games/car-wars/rules/bodies';
import { BODY_ARMOR, PERSON, PORTABLE_EXTINGUISHER } from '@/games/car-wars/rules/people';
import { ARMOR_MULTIPLIERS, type Plating } from './armor';
import { crewName, FACES, type Design, type Mounted, type Side } from './design';
import { facesOf, hasRing, hasRollCage, hasSkin, isCycle } from './bodywork';
import { MOUNTS, weaponSpaces } from './mounts';
import { rarityOf, weaponPrice } from './rarity';
import { ARMAMENTS, usesAmmunition, type Weapon } from './weapons';

export const CREW_SPACES = { driver: 2, gunner: 1, passenger: 1 } as const;
/** An Economy tank with its $3 gas, worked back from the samples. */
const FULL_TANK_PER_GALLON = { cost: 5, weightLb: 7 } as const;

export interface BillLine {
  readonly label: string;
  readonly cost: number;
  readonly weightLb: number;
  readonly spaces: number;
  readonly cite: Cite;
}

const line = (label: string, cite: Cite, { cost = 0, weightLb = 0, spaces = 0 }: Partial<BillLine>): BillLine => ({
  label,
  cost,
  weightLb,
  spaces,
  cite,
});

export const armorPoint = ({ armorCost, armorWeightLb }: Body): { cost: number; weightLb: number } => ({
  cost: armorCost * ARMOR_MULTIPLIERS.cost,
  weightLb: armorWeightLb * ARMOR_MULTIPLIERS.weight,
});

function armorLine(label: string, body: Body, points: number): BillLine | false {
  const { cost, weightLb } = armorPoint(body);
  return (
    points > 0 &&
    line(`${label}, ${counted(points, 'point')}`, 'rule:metal-armor', {
      cost: cost * points,
      weightLb: weightLb * points,
    })
  );
}

function weaponLabel(weapon: Weapon, shots: number): string {
  if (weapon.isOneShot) return `${weapon.name} × ${shots}`;
  return usesAmmunition(weapon) ? `${weapon.name}, ${counted(shots, 'shot')}` : weapon.name;
}

function weaponLine(weapon: Weapon, shots: number, spaces: number): BillLine {
  const { label, multiplier } = rarityOf(weapon);
  const { base } = weapon;
  return line(
    `${weaponLabel(weapon, shots)}${multiplier > 1 ? ` (${label})` : ''}`,
    weapon.rarity ? 'rule:rarity' : 'rule:hand-weapons',
    {
      cost: weaponPrice(weapon, shots),
      weightLb: base ? base.weightLb + base.shotWeightLb * shots : 0,
      spaces,
    },
  );
}

function mountedLines({ mount, weapon, shots }: Mounted, design: Design): (BillLine | false)[] {
  const isInBed = mount === 'ring' && design.body === 'pickup';
  const fitting = MOUNTS[mount];
  return [
    mount === 'articulated' && line(fitting.name, 'rule:articulated-mount', fitting),
    mount === 'ring' &&
      (isInBed
        ? line(`${fitting.name}, in the bed`, 'ruling:spaces', { ...fitting, spaces: 0 })
        : line(fitting.name, 'rule:ring-mount', fitting)),
    weapon !== 'empty' && weaponLine(ARMAMENTS[weapon], shots, weaponSpaces(ARMAMENTS[weapon], mount)),
  ];
}

function crewLines(design: Design): (BillLine | false)[] {
  const ringGunner = hasRing(design) ? design.crew.findIndex(({ role }) => role === 'gunner') : -1;
  return design.crew.flatMap(({ role, weapons, hasBodyArmor, hasExtinguisher }, i) => [
    i === ringGunner
      ? line(`${crewName(design, i)}, in the ring`, 'rule:ring-mount', { weightLb: PERSON.weightLb })
      : line(crewName(design, i), 'rule:crew-and-budget', { weightLb: PERSON.weightLb, spaces: CREW_SPACES[role] }),
    ...weapons.map(({ weapon, shots }) => weaponLine(ARMAMENTS[weapon], shots, 0)),
    hasBodyArmor && line('Blended body armor', 'ruling:body-armor-price', { cost: BODY_ARMOR.blendedCost }),
    hasExtinguisher && line('Portable fire extinguisher', 'rule:equipment', PORTABLE_EXTINGUISHER),
  ]);
}

/** A sidecar counts only on a cycle. */
export const sidecarOf = (design: Pick<Design, 'body' | 'sidecar'>): Body | undefined =>
  isCycle(design) && design.sidecar !== 'none' ? BODIES[design.sidecar] : undefined;

export interface Plate extends Plating {
  readonly face: Side;
}

export const sidecarPlate = (points: number): Plate => ({ face: 'sidecar', points, hasSkin: false });

export const platesOf = (design: Design): Plate[] => [
  ...facesOf(design).map((face) => ({ face, points: design.armor[face], hasSkin: hasSkin(design, face) })),
  ...(sidecarOf(design) ? [sidecarPlate(design.sidecarArmor)] : []),
];

/** A face that the vehicle lacks, such as a cycle's side, is bare. */
export const plateOn = (plates: readonly Plate[], face: Side): Plate =>
  plates.find((plate) => plate.face === face) ?? { face, points: 0, hasSkin: false };

export const tireCount = (design: Pick<Design, 'body' | 'sidecar'>): number =>
  isCycle(design) ? 2 + Number(!!sidecarOf(design)) : 4;

export interface Bill {
  readonly lines: readonly BillLine[];
  readonly cost: number;
  readonly weightLb: number;
  readonly spaces: number;
  readonly loadLimitLb: number;
  readonly spaceLimit: number;
  readonly rangeMiles: number;
}

export function billOf(design: Design): Bill {
  const { engine, gallons, extras } = design;
  const body = BODIES[design.body];
  const sidecar = sidecarOf(design);
  const tires = tireCount(design);
  const tireLb = isCycle(design) ? STANDARD_TIRE.cycleWeightLb : STANDARD_TIRE.weightLb;
  const lines = [
    line(body.name, 'rule:car-wars/bodies', { ...body, spaces: 0 }),
    !!sidecar && line(sidecar.name, 'rule:car-wars/bodies', { ...sidecar, spaces: 0 }),
    line(`${tires} standard tires`, 'rule:bodies-and-engines', {
      cost: STANDARD_TIRE.cost * tires,
      weightLb: tireLb * tires,
    }),
    line(engine.cubicInches ? `${engine.cubicInches} cu. in. engine` : 'Engine', 'ruling:engine-table', engine),
    line(`${gallons}-gallon tank, full`, 'ruling:engine-table', {
      cost: FULL_TANK_PER_GALLON.cost * gallons,
      weightLb: FULL_TANK_PER_GALLON.weightLb * gallons,
    }),
    ...crewLines(design),
    ...design.mounted.flatMap((mounted) => mountedLines(mounted, design)),
    armorLine('Metal armor', body, sum(facesOf(design).map((face) => design.armor[face]))),
    !!sidecar && armorLine('Sidecar armor', sidecar, design.sidecarArmor),
    hasRollCage(design) &&
      line('Roll cage', 'rule:equipment', {
        cost: ROLL_CAGE.costPerFace * FACES.length,
        weightLb: ROLL_CAGE.plasticPointsPerFace * body.armorWeightLb * FACES.length,
        spaces: ROLL_CAGE.spaces,
      }),
    Object.values(extras).some(Boolean) && line('Other equipment', 'rule:equipment', extras),
  ].filter((each) => each !== false);
  return {
    lines,
    cost: sum(lines.map(({ cost }) => cost)),
    weightLb: sum(lines.map(({ weightLb }) => weightLb)),
    spaces: sum(lines.map(({ spaces }) => spaces)),
    loadLimitLb: body.loadLb + (sidecar?.loadLb ?? 0),
    spaceLimit: body.spaces + (sidecar?.spaces ?? 0),
    rangeMiles: gallons * engine.mpg,
  };
}
