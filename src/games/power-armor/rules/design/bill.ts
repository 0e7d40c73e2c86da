import type { Cite } from '@/core/cite';
import { counted } from '@/core/format';
import { denoise, sum } from '@/core/round';
import { readingOf, type Choices } from '@/core/switches';
import { FITTINGS, HAND_WEAPON_HUD_COST, MOUNTED } from './accessories';
import { EXTRA_KINDS, fitAt, weaponOf, type Design, type Extra, type ExtraKind } from './design';
import { FRAMES } from './frames';
import { MOUNT_IDS, MOUNTS, UNIVERSAL_SHOULDER_COST, type MountId } from './mounts';
import { OPERATOR_SPACES, OPERATOR_WEIGHT, operatorLb } from './operator';
import { PLANTS } from './plants';
import { ammunitionLb, mountedLb, WEAPON_WEIGHT } from './weapons';

export interface Totals {
  readonly cost: number;
  readonly weightLb: number;
  readonly spaces: number;
}

export interface BillLine extends Totals {
  readonly label: string;
  readonly cite: Cite;
}

const line = (label: string, cite: Cite, { cost = 0, weightLb = 0, spaces = 0 }: Partial<Totals>): BillLine => ({
  label,
  cite,
  cost,
  weightLb,
  spaces,
});

/** The price and weight of one point. */
export function armorPoint(design: Design): Omit<Totals, 'spaces'> {
  const { armorCost, armorLb } = FRAMES[design.frame];
  return {
    cost: denoise(armorCost * (1 + design.armorExtraCostPercent / 100)),
    weightLb: denoise(armorLb * (1 + design.armorExtraWeightPercent / 100)),
  };
}

export function mountLines(design: Design, mount: MountId, choices: Choices): BillLine[] {
  const fit = fitAt(design, mount);
  const weapon = weaponOf(fit);
  const { name, kind } = MOUNTS[mount];
  const lines = [
    weapon && line(`${name}: ${weapon.name}`, 'rule:weapons', { ...weapon, weightLb: mountedLb(weapon) }),
    weapon &&
      fit.shots * (weapon.shotCost + weapon.shotWeightLb) > 0 &&
      line(`${name}: ${counted(fit.shots, 'shot')}`, 'ruling:weapon-weight', {
        cost: fit.shots * weapon.shotCost,
        weightLb: ammunitionLb(weapon, fit.shots, readingOf(WEAPON_WEIGHT, choices)),
      }),
    kind === 'shoulder' &&
      fit.isUniversal &&
      line(`${name}: universal mount`, 'rule:mounts', { cost: UNIVERSAL_SHOULDER_COST }),
    ...fit.accessories.map((id) => line(`${name}: ${MOUNTED[id].name}`, 'rule:accessories', MOUNTED[id])),
  ];
  return lines.filter((each) => typeof each === 'object');
}

const EXTRA_CITES: Partial<Record<ExtraKind, Cite>> = {
  'hand-weapon': 'rule:weapons',
  stowed: 'rule:inside-the-suit',
  'fireproof-suit': 'rule:inside-the-suit',
};

const extraLabel = ({ kind, name }: Extra): string => EXTRA_KINDS[kind] + (name ? `: ${name}` : '');

function extraLine(extra: Extra): BillLine {
  const cost = extra.cost + (extra.kind === 'hud-hand-weapon' ? HAND_WEAPON_HUD_COST : 0);
  return line(extraLabel(extra), EXTRA_CITES[extra.kind] ?? 'rule:accessories', { ...extra, cost });
}

export function billOf(design: Design, choices: Choices): BillLine[] {
  const frame = FRAMES[design.frame];
  const plant = PLANTS[design.plant];
  const point = armorPoint(design);
  return [
    line(`${frame.name} frame`, 'rule:frames', { cost: frame.cost, weightLb: frame.weightLb }),
    line(`${plant.name} plant`, 'rule:power-plants', plant),
    line('Operator', 'ruling:operator-weight', {
      weightLb: operatorLb(readingOf(OPERATOR_WEIGHT, choices)),
      spaces: OPERATOR_SPACES,
    }),
    line(`Armor, ${counted(design.armor, 'point')}`, 'rule:armor', {
      cost: design.armor * point.cost,
      weightLb: design.armor * point.weightLb,
    }),
    ...MOUNT_IDS.flatMap((mount) => mountLines(design, mount, choices)),
    ...design.fittings.map((id) => line(FITTINGS[id].name, FITTINGS[id].cite, FITTINGS[id])),
    ...design.extras.map(extraLine),
  ];
}

export const totalsOf = (lines: readonly Totals[]): Totals => ({
  cost: sum(lines.map(({ cost }) => cost)),
  weightLb: sum(lines.map(({ weightLb }) => weightLb)),
  spaces: sum(lines.map(({ spaces }) => spaces)),
});
