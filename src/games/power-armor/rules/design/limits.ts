import type { Cite } from '@/core/cite';
import { counted, dollars, figure } from '@/core/format';
import { roundDown, sum } from '@/core/round';
import type { Choices } from '@/core/switches';
import { MOUNTED } from './accessories';
import { armorPoint, billOf, mountLines, totalsOf } from './bill';
import { EXTRA_KINDS, fitAt, weaponOf, type Design, type ExtraKind } from './design';
import { FRAMES, type FrameId } from './frames';
import { MOUNT_IDS, MOUNT_SPACES, MOUNTS, type MountId } from './mounts';
import { STOWED_LIMIT_LB } from './operator';
import { plantLimitLb, PLANTS, type PlantId } from './plants';

export interface BrokenLimit {
  readonly text: string;
  readonly cite: Cite;
}

const ONLY_ONE: readonly ExtraKind[] = ['front-grenade', 'back-grenade'];

export const weightLimitLb = (frame: FrameId, plant: PlantId): number =>
  Math.min(FRAMES[frame].maxLoadLb, plantLimitLb(PLANTS[plant].power));

/** The most armor that the weight limit and any budget allow. */
export function mostArmor(design: Design, choices: Choices): number {
  const bare = totalsOf(billOf({ ...design, armor: 0 }, choices));
  const point = armorPoint(design);
  const byWeight = (weightLimitLb(design.frame, design.plant) - bare.weightLb) / point.weightLb;
  const byCost = ((design.budget ?? Infinity) - bare.cost) / point.cost;
  return Math.max(0, roundDown(Math.min(byWeight, byCost)));
}

function over(amount: number, limit: number, cite: Cite, say: (excess: number) => string): BrokenLimit[] {
  return amount > limit ? [{ text: say(amount - limit), cite }] : [];
}

function mountLimits(design: Design, mount: MountId): BrokenLimit[] {
  const fit = fitAt(design, mount);
  const { name } = MOUNTS[mount];
  const { spaces } = totalsOf(mountLines(design, mount, {}));
  const magazine = weaponOf(fit)?.shots ?? 0;
  return [
    ...over(
      spaces,
      MOUNT_SPACES,
      'ruling:weapon-spaces',
      (excess) => `${name}: ${counted(excess, 'space')} over the ${MOUNT_SPACES} that a mount holds.`,
    ),
    ...over(
      fit.shots,
      magazine,
      'rule:weapons',
      (excess) => `${name}: ${counted(excess, 'shot')} more than the weapon’s ${magazine}.`,
    ),
    ...fit.accessories
      .filter((id) => !MOUNTED[id].mounts.includes(mount))
      .map((id): BrokenLimit => ({
        text: `${name}: ${MOUNTED[id].name} goes only on the front or back.`,
        cite: 'rule:accessories',
      })),
  ];
}

function extraLimits({ extras, fittings }: Design): BrokenLimit[] {
  const ofKind = (kind: ExtraKind): Design['extras'] => extras.filter((extra) => extra.kind === kind);
  const stowedLb = sum(ofKind('stowed').map(({ weightLb }) => weightLb));
  const unservedHuds = fittings.includes('helmet') ? 0 : ofKind('hud-hand-weapon').length;
  return [
    ...over(
      stowedLb,
      STOWED_LIMIT_LB,
      'rule:inside-the-suit',
      (lb) => `Stowed items are ${figure(lb)} lb over the ${STOWED_LIMIT_LB} lb that fit inside.`,
    ),
    ...ONLY_ONE.flatMap((kind) =>
      over(
        ofKind(kind).length,
        1,
        'rule:accessories',
        (excess) => `${EXTRA_KINDS[kind]}: ${excess} more than the one allowed.`,
      ),
    ),
    ...over(unservedHuds, 0, 'rule:accessories', () => 'A hand weapon’s HUD needs the integrated helmet.'),
  ];
}

export function brokenLimits(design: Design, choices: Choices): BrokenLimit[] {
  const { cost, weightLb, spaces } = totalsOf(billOf(design, choices));
  const frame = FRAMES[design.frame];
  const plantLb = plantLimitLb(PLANTS[design.plant].power);
  return [
    ...over(
      weightLb,
      frame.maxLoadLb,
      'rule:frames',
      (lb) => `${figure(lb)} lb over the frame’s max load of ${frame.maxLoadLb} lb.`,
    ),
    ...over(
      weightLb,
      plantLb,
      'rule:power-plants',
      (lb) => `${figure(lb)} lb over the ${figure(plantLb)} lb that the plant can move.`,
    ),
    ...over(
      spaces,
      frame.spaces,
      'ruling:weapon-spaces',
      (excess) => `${counted(excess, 'space')} over the frame’s ${frame.spaces}.`,
    ),
    ...MOUNT_IDS.flatMap((mount) => mountLimits(design, mount)),
    ...extraLimits(design),
    ...over(cost, design.budget ?? Infinity, 'rule:frames', (excess) => `${dollars(excess)} over your budget.`),
  ];
}
