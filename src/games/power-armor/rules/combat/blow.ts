import { d6, fullDiceText, highestTotal, lowestTotal, type Dice } from '@/core/dice';
import { mapOutcomes, totals, type Odds } from '@/core/odds';
import { atRandom, roll, run, type Answer, type Procedure, type Progress } from '@/core/procedure';
import type { Explained } from '@/core/steps';
import { damageModifier, ramDamage, ramDice } from '@/games/car-wars/rules/collisions';
import { enemyFire, hazard, type Upset } from '@/games/car-wars/rules/maneuvers';
import { HURT_DRIVER_DIFFICULTY, isConsciousAt } from '@/games/car-wars/rules/wounds';
import { MOUNTS } from '../design/mounts';
import {
  allocate,
  damageTaken,
  exposedWeapons,
  isDirection,
  struckParts,
  type Allocation,
  type Attack,
  type Condition,
  type ExposedMount,
  type Struck,
} from './damage';
import { fallDamage, highestFaces, LANDINGS, SUIT_MODIFIER } from './falls';

/** Anything that can damage a suit. */
export interface Blow {
  readonly cause: Attack | 'fall';
  readonly from: Struck;
  /** A weapon's damage, or what the ram dice show before any minus. `null` until it is rolled. */
  readonly rolled: number | null;
  /** None where they are not known. */
  readonly weaponDice: Dice;
  /** Of a fall or a collision. */
  readonly mph: number;
  readonly otherLb: number;
}

/** What a shot or a punch that hits hands on to its damage. */
export type Incoming = Pick<Blow, 'cause' | 'from' | 'weaponDice'>;

/** A blow whose dice are all in. */
export interface Hit {
  /** After any halving. */
  readonly points: number;
  readonly struck: Struck;
  readonly isFall?: boolean;
  /** From an enemy's weapon or fist, and not from a collision or a fall. */
  readonly isAttack?: boolean;
}

/** The hazards that a hit is to a suit on its feet, each rolled for by itself. */
export function hazardsOf({ points, isAttack, isFall }: Hit, { losses, locksUp }: Allocation): Upset[] {
  if (isFall || locksUp) return [];
  const isHurt = losses.some(({ part, lost, left }) => part === 'operator' && isConsciousAt(left + lost));
  return [
    ...(isAttack && points ? [enemyFire(points)] : []),
    ...(isHurt ? [hazard('Operator hurt', HURT_DRIVER_DIFFICULTY)] : []),
  ];
}

export const STRIKES_A_WEAPON = 1;

export const isImpact = (cause: Blow['cause']): boolean => cause === 'fall' || cause === 'collision';

export function pointsOf({ cause, mph, otherLb }: Blow, rolled: number): Explained {
  if (cause === 'fall') return fallDamage(mph, rolled);
  return cause === 'collision' ? ramDamage(ramDice(mph), rolled, damageModifier(otherLb)) : damageTaken(cause, rolled);
}

export const impactOdds = (blow: Blow): Odds<number> =>
  mapOutcomes(totals({ ...ramDice(blow.mph), plus: 0 }), (faces) => pointsOf(blow, faces).value);

/** What the suit does to the other party in a collision. */
export const pointsDealt = ({ mph, rolled }: Blow): number => ramDamage(ramDice(mph), rolled ?? 0, SUIT_MODIFIER).value;

/** The least and the most that can be rolled. Nothing where there are no dice to go by. */
export function rollSpan({ cause, mph, weaponDice }: Blow): readonly [number, number] | undefined {
  const dice = isImpact(cause) ? ramDice(mph) : weaponDice;
  if (!dice.count) return undefined;
  return isImpact(cause)
    ? [dice.count, highestFaces(dice)]
    : [Math.max(0, lowestTotal(dice)), Math.max(0, highestTotal(dice))];
}

/** Why the blow cannot land there, if it cannot. */
export function whyNotStruck(cause: Blow['cause'], from: Struck, left: Condition): string | false {
  if (cause === 'fall') return !LANDINGS.some((side) => side === from) && 'A suit falls on its front or its rear.';
  return !isDirection(from) && !left[from] && `There is no weapon on the ${MOUNTS[from].name.toLowerCase()} to hit.`;
}

function whyNotRolled(blow: Blow): string | false {
  const { cause, rolled, weaponDice } = blow;
  const span = rollSpan(blow);
  if (!span || rolled === null || (rolled >= span[0] && rolled <= span[1])) return false;
  return `${isImpact(cause) ? 'The ram dice' : fullDiceText(weaponDice)} can show ${span.join(' to ')}, not ${rolled}.`;
}

/** The arm and shoulder weapons that may take this blow in place of the suit. */
export function weaponsAtRisk({ cause, from }: Blow, left: Condition): ExposedMount[] {
  const isWeaponFire = !isImpact(cause) && cause !== 'punch';
  return isWeaponFire && (from === 'front' || from === 'side') ? exposedWeapons(left) : [];
}

function* whereItLands(blow: Blow, left: Condition): Procedure<Struck> {
  const weapons = weaponsAtRisk(blow, left).map((mount) => ({ mount, name: MOUNTS[mount].name }));
  if (!weapons.length) return blow.from;
  const prompt = `Roll 1d6: a ${STRIKES_A_WEAPON} strikes an arm or shoulder weapon`;
  if ((yield* roll('exposed', prompt, 'rule:targeting', d6(1))) !== STRIKES_A_WEAPON) return blow.from;
  return (yield* atRandom('weapon', 'Which weapon?', 'ruling:exposed-weapons', weapons))?.mount ?? blow.from;
}

interface Landed {
  readonly refusal: string | false;
  /** Once the damage is rolled. */
  readonly points?: Explained;
  readonly where: Progress<Struck>;
  /** On the suit itself, until a weapon is known to be struck in its place. */
  readonly allocation: Allocation;
  readonly hit?: Hit;
}

/** A blow, as far as its dice go. */
export function land(blow: Blow, left: Condition, answers: readonly Answer[]): Landed {
  const { cause, from, rolled } = blow;
  const hasDice = !!rollSpan(blow);
  // A standstill has no ram dice to wait for.
  const isRolled = rolled !== null || (isImpact(cause) && !hasDice);
  const points = isRolled ? pointsOf(blow, rolled ?? 0) : undefined;
  const where = run(whereItLands(blow, left), answers);
  const refusal = whyNotStruck(cause, from, left) || whyNotRolled(blow);
  // With no dice to show that 0 can come up, a weapon's 0 is no roll.
  const isSettled = !refusal && (isImpact(cause) || hasDice || !!rolled);
  const hit = isSettled && points && where.result;
  return {
    refusal,
    points,
    where,
    allocation: allocate(points?.value ?? 0, struckParts(where.result ?? from), left),
    hit: hit ? { points: points.value, struck: hit, isFall: cause === 'fall', isAttack: !isImpact(cause) } : undefined,
  };
}
