import { dollars } from '@/core/format';
import { FITTINGS, MOUNTED } from '../rules/design/accessories';
import { fitAt, type Design } from '../rules/design/design';
import { FRAMES } from '../rules/design/frames';
import { MOUNT_IDS, MOUNTS } from '../rules/design/mounts';
import { performanceOf } from '../rules/design/performance';
import { PLANTS } from '../rules/design/plants';
import { SAMPLES } from '../rules/design/samples';
import { gunsOf } from '../rules/fight/suit-in-play';

function equipment(design: Design): string {
  return [
    ...gunsOf(design).map(({ name, mount }) => `${name} (${MOUNTS[mount].name.toLowerCase()})`),
    ...MOUNT_IDS.flatMap((mount) => fitAt(design, mount).accessories.map((id) => MOUNTED[id].name)),
    ...design.fittings.map((id) => FITTINGS[id].name),
  ].join('; ');
}

/** A sample's card. */
export function sampleStats(id: string): Record<string, string | number> {
  const design = SAMPLES.find((sample) => sample.id === id)?.design;
  if (!design) throw new Error(`No sample suit has the id "${id}". Use one from rules/samples.ts.`);
  const { topMph, accelerationMph, weightLb, cost } = performanceOf(design, {});
  return {
    Frame: FRAMES[design.frame].name,
    Plant: PLANTS[design.plant].name,
    Armor: design.armor,
    'Top speed': `${topMph} mph`,
    Acceleration: `${accelerationMph} mph`,
    Weight: `${weightLb} lb`,
    Price: dollars(cost),
    Equipment: equipment(design),
  };
}
