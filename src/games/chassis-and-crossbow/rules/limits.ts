import type { Cite } from '@/core/cite';
import { counted, dollars, figure } from '@/core/format';
import { sum } from '@/core/round';
import { PERSON, PORTABLE_EXTINGUISHER } from '@/games/car-wars/rules/people';
import type { Bill } from './bill';
import { crewName, type CrewMember, type Design, type Mounted } from './design';
import { hasRing, isCycle } from './bodywork';
import { grenadeEquivalents } from './rarity';
import { ARMAMENTS } from './weapons';

export const BUDGET_DOLLARS = 6000;
export const MOST_CREW = 4;
export const LEAST_RANGE_MILES = 200;

export interface BrokenLimit {
  readonly text: string;
  readonly cite: Cite;
}

const broken = (text: string, cite: Cite): BrokenLimit => ({ text, cite });

export function carriedLoad({ weapons, hasExtinguisher }: CrewMember): number {
  const kit = sum(weapons.map(({ weapon, shots }) => grenadeEquivalents(ARMAMENTS[weapon], shots)));
  return kit + (hasExtinguisher ? PORTABLE_EXTINGUISHER.grenadeEquivalents : 0);
}

function totalLimits({ cost, weightLb, loadLimitLb, spaces, spaceLimit }: Bill): (BrokenLimit | false)[] {
  return [
    cost > BUDGET_DOLLARS &&
      broken(`${dollars(cost - BUDGET_DOLLARS)} over the ${dollars(BUDGET_DOLLARS)} cap.`, 'rule:crew-and-budget'),
    weightLb > loadLimitLb &&
      broken(
        `${figure(weightLb - loadLimitLb)} lb over the ${figure(loadLimitLb)} lb load limit.`,
        'rule:bodies-and-engines',
      ),
    spaces > spaceLimit &&
      broken(`${counted(spaces - spaceLimit, 'space')} more than the body’s ${spaceLimit}.`, 'ruling:spaces'),
  ];
}

function engineLimits({ engine }: Design, { rangeMiles }: Bill): (BrokenLimit | false)[] {
  const hasEngine = engine.cost > 0 && engine.weightLb > 0;
  return [
    !hasEngine && broken('No engine yet: enter its cost and weight.', 'ruling:engine-table'),
    hasEngine &&
      !engine.mpg &&
      broken(`No MPG given, so the ${LEAST_RANGE_MILES}-mile range is not shown to be met.`, 'rule:bodies-and-engines'),
    engine.mpg > 0 &&
      rangeMiles < LEAST_RANGE_MILES &&
      broken(
        `${counted(LEAST_RANGE_MILES - rangeMiles, 'mile')} short of the ${LEAST_RANGE_MILES}-mile range.`,
        'rule:bodies-and-engines',
      ),
    engine.isTuned && broken('An extremely rare fuel system needs the referee’s consent.', 'ruling:extremely-rare'),
  ];
}

function crewLimits(design: Design): (BrokenLimit | false)[] {
  const { crew } = design;
  const limit = PERSON.carriesGrenadeEquivalents;
  return [
    crew.length > MOST_CREW &&
      broken(`${crew.length - MOST_CREW} over the limit of ${MOST_CREW} crew.`, 'rule:crew-and-budget'),
    ...crew
      .map(carriedLoad)
      .map(
        (load, i) =>
          load > limit &&
          broken(
            `${crewName(design, i)} carries ${load} GE, ${load - limit} over the limit of ${limit}.`,
            'ruling:ammunition',
          ),
      ),
  ];
}

function mountLimits(design: Design): (BrokenLimit | false)[] {
  const count = (kind: Mounted['mount']): number => design.mounted.filter(({ mount }) => mount === kind).length;
  const { top } = design.armor;
  if (isCycle(design))
    return [
      count('articulated') > 0 && broken('A cycle cannot have an articulated mount.', 'rule:articulated-mount'),
      count('ring') > 0 && broken('A cycle cannot have a ring mount.', 'rule:ring-mount'),
    ];
  return [
    count('ring') > 1 &&
      broken(`${count('ring')} ring mounts, ${count('ring') - 1} over the limit of one.`, 'rule:ring-mount'),
    hasRing(design) &&
      top > 0 &&
      broken(`${counted(top, 'point')} of top armor, where a ring mount allows none.`, 'rule:ring-mount'),
    hasRing(design) &&
      !design.crew.some(({ role }) => role === 'gunner') &&
      broken('The ring mount has no gunner.', 'ruling:who-fires-a-mount'),
  ];
}

function weaponLimits({ mount, weapon, shots }: Mounted): (BrokenLimit | false)[] {
  if (weapon === 'empty') return [];
  const { name, rarity, base } = ARMAMENTS[weapon];
  const holds = base?.shots ?? Infinity;
  return [
    rarity === 'banned' && broken(`${name} is not an allowed weapon.`, 'rule:rarity'),
    !base &&
      mount === 'none' &&
      broken(`${name} is a hand weapon: carry it, or put it on a mount.`, 'rule:mounting-weapons'),
    shots > holds &&
      broken(`${name} has ${counted(shots - holds, 'shot')} more than the ${holds} it holds.`, 'rule:car-wars/weapons'),
  ];
}

export function brokenLimits(design: Design, bill: Bill): BrokenLimit[] {
  return [
    ...totalLimits(bill),
    ...engineLimits(design, bill),
    ...crewLimits(design),
    ...mountLimits(design),
    ...design.mounted.flatMap(weaponLimits),
  ].filter((limit) => limit !== false);
}
