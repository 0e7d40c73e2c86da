import { figure } from '@/core/format';
import { both, chanceOf, opposite, type Chance, type Odds } from '@/core/odds';
import type { Explained } from '@/core/steps';
import { CERTAIN_LOSS, controlChance, controlNeeded, statusAfter } from '@/games/car-wars/rules/control';
import { crashModifier } from '@/games/car-wars/rules/crash-roll';
import type { Skilled } from '@/games/car-wars/rules/wounds';
import { crashOdds, crashResult, type CrashResult } from './crash';
import { difficulty, type Move } from './handling';

export interface SuitHazard extends Move, Skilled {
  /** Before any braking. */
  readonly mph: number;
  readonly status: number;
}

/** A hazard whose dice are all in. */
export interface Handled extends Pick<SuitHazard, 'mph' | 'brakingMph' | 'isBackward'> {
  readonly difficulty: number;
  readonly newStatus: number;
  /** Left out when control is kept. */
  readonly crash?: CrashResult;
}

export interface SuitControl {
  readonly refusal: string | false;
  readonly difficulty: Explained;
  readonly status: Explained;
  /** The least roll that keeps control, or nothing when no roll is called for. */
  readonly needed?: number;
  readonly keeps: Chance;
  readonly crashModifier: Explained;
  /** Of each row of the crash table, if control is lost. */
  readonly odds: Odds<CrashResult>;
  readonly falls: Chance;
  /** Not known until the control die is in. */
  readonly hasKept?: boolean;
  readonly handled?: Handled;
}

/** From a hazard to the crash table, as far as the dice go. `null` is a roll not yet made. */
export function suitControl(hazard: SuitHazard, controlDie: number | null, crashDice: number | null): SuitControl {
  const { mph, brakingMph, isBackward } = hazard;
  const worked = difficulty(hazard);
  const status = statusAfter(hazard.status, worked.value);
  const needed = worked.value ? controlNeeded(mph, status.value) : undefined;
  const keeps = controlChance(needed);
  const modifier = crashModifier(mph, worked.value, hazard);
  const odds = crashOdds(modifier.value);
  const hasKept =
    needed === undefined || (needed < CERTAIN_LOSS && (controlDie === null ? undefined : controlDie >= needed));
  const crash = hasKept === false && crashDice !== null ? crashResult(crashDice + modifier.value) : undefined;
  const handled = { mph, brakingMph, isBackward, difficulty: worked.value, newStatus: status.value, crash };
  const fallsIfLost = chanceOf(odds, ({ isFall }) => isFall);
  return {
    refusal: brakingMph > mph && `A suit at ${figure(mph)} mph cannot brake by ${figure(brakingMph)}.`,
    difficulty: worked,
    status,
    needed,
    keeps,
    crashModifier: modifier,
    odds,
    falls: both(opposite(keeps), fallsIfLost),
    hasKept,
    handled: hasKept || crash ? handled : undefined,
  };
}
