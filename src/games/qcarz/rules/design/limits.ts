import type { Cite } from '@/core/cite';
import { counted, dollars, figure } from '@/core/format';
import { denoise, roundDown, roundUp } from '@/core/round';
import { isAimedWeapon } from '../combat/aimed-weapons';
import { ARMORED_SIDES } from './parts/armor';
import { FRAMES } from './parts/body';
import { STYLES } from './parts/body-style';
import type { Played } from './as-played';
import type { Build } from './build';
import { hasTurret, type Design } from './design';
import { MIN_HP, TURBOCHARGER } from './parts/engines';
import { EQUIPMENT, EQUIPMENT_IDS, WHEEL_GUARD } from './parts/equipment';
import { firingSets, weaponCode } from './parts/mounted-weapons';
import { SIDES } from '../vehicle/sides';

export interface BrokenLimit {
  readonly text: string;
  readonly cite: Cite;
}

type Check = BrokenLimit | false;

const broken = (text: string, cite: Cite): BrokenLimit => ({ text, cite });

/** "23 lb". Under a pound keeps its decimals, so that a car just over never reads as 0 lb over. */
const poundsText = (lb: number): string => `${lb < 1 ? figure(roundUp(lb, 0.01)) : figure(lb, 0)} lb`;
const spaceText = (cf: number): string => `${figure(cf && Math.max(cf, 0.01))} cf`;

export const maxGuardPoints = (cf: number): number => roundDown(cf / WHEEL_GUARD.cfPerPoint);

function sizeLimits({ design, bill, figures, maxLb, freeLb, maxWeaponCf }: Build): Check[] {
  const { cf, vehicle } = design;
  const { minCf, maxCf } = FRAMES[vehicle];
  const bodyRule = vehicle === 'car' ? 'rule:car-body' : 'rule:motorcycles';
  const over = (used: number, most: number): string =>
    `${spaceText(denoise(used - most))} over: ${spaceText(used)} against a limit of ${spaceText(most)}.`;
  return [
    cf < minCf && broken(`The body is ${minCf - cf} cf under the smallest ${vehicle}, ${minCf} cf.`, bodyRule),
    cf > maxCf && broken(`The body is ${figure(cf - maxCf)} cf over the largest ${vehicle}, ${maxCf} cf.`, bodyRule),
    freeLb < 0 &&
      broken(
        `Weight is ${poundsText(-freeLb)} over: ${figure(figures.lb)} lb against a limit of ${figure(maxLb)} lb.`,
        bodyRule,
      ),
    bill.freeCf < 0 && broken(`Space is ${over(bill.total.cf, cf)}`, bodyRule),
    bill.weaponCf > maxWeaponCf && broken(`Weapon space is ${over(bill.weaponCf, maxWeaponCf)}`, 'rule:body-style'),
    bill.turretCf > maxWeaponCf && broken(`The turret is ${over(bill.turretCf, maxWeaponCf)}`, 'rule:turret'),
  ];
}

function engineLimits({ design: { engines, vehicle, ac }, figures: { maxAc } }: Build): Check[] {
  const least = MIN_HP[vehicle];
  const { limit } = TURBOCHARGER;
  return [
    ...engines.flatMap(({ baseHp, turbos }) => [
      baseHp < least &&
        broken(
          `An engine is ${least - baseHp} hp under the smallest, ${least} hp.`,
          vehicle === 'car' ? 'rule:engines' : 'rule:motorcycles',
        ),
      turbos > limit &&
        broken(`${counted(turbos - limit, 'turbocharger')} too many: an engine takes ${limit}.`, 'rule:engines'),
    ]),
    ac > maxAc &&
      broken(`Acceleration is ${ac - maxAc} over this design’s maximum of ${maxAc}.`, 'rule:finishing-the-design'),
  ];
}

function weaponLimits({ weapons }: Design): Check[] {
  const misplaced = weapons.filter(
    ({ weapon, mount }) => !isAimedWeapon(weapon) && ['front', 'turret'].includes(mount),
  );
  // Dropped weapons are not aimed, so they may be linked across sides, as the HW4000's are.
  const aimedSides = firingSets(weapons).map(
    (set) => new Set(set.filter(({ weapon }) => isAimedWeapon(weapon)).map(({ mount }) => mount)),
  );
  return [
    ...misplaced.map((entry) =>
      broken(
        `The ${entry.mount} ${weaponCode(entry)} is a dropped weapon, so it must go on the back or a side.`,
        'rule:dropped-weapons',
      ),
    ),
    ...aimedSides.map(
      (sides) =>
        sides.size > 1 &&
        broken(`Linked aimed weapons must share a side, not ${[...sides].join(' and ')}.`, 'rule:link'),
    ),
  ];
}

function equipmentLimits(design: Design): Check[] {
  const { equipment, gunners, wheelGuards, cf } = design;
  const extraComputers = (equipment['targeting-computer'] ?? 0) + (equipment['ai-computer'] ?? 0) - gunners - 1;
  const extraGuard = Math.max(0, ...wheelGuards) - maxGuardPoints(cf);
  return [
    ...EQUIPMENT_IDS.map((id) => {
      const { limitOne = false, name, cite } = EQUIPMENT[id];
      const extra = (equipment[id] ?? 0) - 1;
      const source = id === 'wheelie-bar' ? 'ruling:wheelie-bar-limit' : cite;
      return limitOne && extra > 0 && broken(`${extra} too many: the limit is one ${name}.`, source);
    }),
    extraComputers > 0 &&
      broken(
        `${counted(extraComputers, 'targeting computer')} too many: the limit is one for each driver or gunner.`,
        'rule:targeting-computer',
      ),
    extraGuard > 0 &&
      broken(
        `A wheel guard is ${counted(extraGuard, 'point')} over this body’s limit of ${maxGuardPoints(cf)}.`,
        'rule:wheel-guards',
      ),
    Boolean(equipment['convertible-top']) &&
      hasTurret(design) &&
      broken('A convertible cannot have a turret.', 'rule:convertible-top'),
  ];
}

function motorcycleLimits(design: Design): Check[] {
  const { gunners, spares, weapons, equipment, profile, style, drivetrain, armor } = design;
  const bareSides = SIDES.filter((side) => armor[side] && !ARMORED_SIDES.motorcycle.includes(side));
  const forbidden = [
    gunners > 0 && `gunners, and this has ${gunners}`,
    spares.length > 0 && `spare tires, and this has ${spares.length}`,
    weapons.some(({ mount }) => mount === 'left' || mount === 'right') && 'weapons on its left or right',
    hasTurret(design) && 'a turret',
    Boolean(equipment['convertible-top']) && 'a convertible top',
    drivetrain !== 'rwd' && drivetrain.toUpperCase(),
    ...bareSides.map((side) => `${side} armor, and this has ${counted(armor[side], 'point')}`),
  ];
  const ruledOut = [
    profile !== 'standard' && `a ${profile.replace('-', ' ')} profile`,
    style.includes('utility') && `a ${STYLES[style].name} body`,
  ];
  const refuse = (what: string | false, cite: Cite): Check =>
    what !== false && broken(`A motorcycle cannot have ${what}.`, cite);
  return [
    ...forbidden.map((what) => refuse(what, 'rule:motorcycles')),
    ...ruledOut.map((what) => refuse(what, 'ruling:bike-body-style')),
  ];
}

function partLimits(build: Build): Check[] {
  const { design } = build;
  return [
    ...sizeLimits(build),
    ...engineLimits(build),
    ...weaponLimits(design),
    ...equipmentLimits(design),
    ...(design.vehicle === 'motorcycle' ? motorcycleLimits(design) : []),
  ];
}

/** Every limit that a design breaks. None means that it is legal. A stock car is bought at its printed price. */
export function brokenLimits(build: Played, budgetDollars: number | null = null): BrokenLimit[] {
  const { stock, figures } = build;
  const checks = [
    ...(stock
      ? partLimits(stock.rebuilt).map((check) => check && broken(`Recalculated: ${check.text}`, check.cite))
      : partLimits(build)),
    budgetDollars !== null &&
      figures.dollars > budgetDollars &&
      broken(
        `Cost is ${dollars(figures.dollars - budgetDollars)} over the budget of ${dollars(budgetDollars)}.`,
        'rule:playing-the-game',
      ),
  ];
  return checks.filter((check) => check !== false);
}
