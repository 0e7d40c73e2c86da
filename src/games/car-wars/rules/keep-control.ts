// A car or cycle's control roll, from the table to the crash. The calculator and the tracker both run it.
import { bandOf } from '@/core/bands';
import { say } from '@/core/change';
import { figure, signed } from '@/core/format';
import { both, chanceOf, mapOutcomes, totals, type Chance } from '@/core/odds';
import { roll, type Procedure } from '@/core/procedure';
import { add, explain, type Explained } from '@/core/steps';
import { CERTAIN_LOSS, CONTROL_DIE, controlChance, controlNeeded } from './control';
import { CRASH_DICE, crashModifier } from './crash-roll';
import { FISHTAILS, isWorseThan, SKIDS_AND_ROLLS, type CrashResult, type Wipeout } from './crash-tables';
import type { Skilled } from './wounds';

/** The last two allow no control roll (pp. 9 and 30). */
export const CAUSES = ['maneuver', 'hazard', 'wheels-lost', 'rider-out'] as const;
export type Cause = (typeof CAUSES)[number];

export const RIDER_OUT_MODIFIER = 4;

export interface ControlRoll {
  readonly cause: Cause;
  /** Before any braking or collision. */
  readonly mph: number;
  /** Once the difficulty has come off it. */
  readonly status: number;
  readonly difficulty: number;
}

export interface ControlCheck {
  /** The least roll that keeps control, or nothing when no roll is called for. */
  readonly needed?: number;
  readonly keeps: Chance;
  readonly table: readonly CrashResult[];
  /** Everything that is added to the crash roll. */
  readonly modifier: Explained;
}

export function controlCheck({ cause, mph, status, difficulty }: ControlRoll, driver: Skilled): ControlCheck {
  const hasNoRoll = mph > 0 && (cause === 'wheels-lost' || cause === 'rider-out');
  const needed = hasNoRoll ? CERTAIN_LOSS : controlNeeded(mph, status);
  const modifier = explain([
    ...crashModifier(mph, difficulty, driver).steps,
    cause === 'rider-out' && add('Rider out', RIDER_OUT_MODIFIER, 'rule:car-wars/wounds'),
  ]);
  return { needed, keeps: controlChance(needed), table: cause === 'hazard' ? FISHTAILS : SKIDS_AND_ROLLS, modifier };
}

/** The chance of each row once control is lost. A fishtail that goes on to table 1 counts on both tables. */
export function crashChance({ table, modifier }: ControlCheck, result: CrashResult): Chance {
  const on = (rows: readonly CrashResult[], happens: (row: CrashResult) => boolean): Chance =>
    chanceOf(
      mapOutcomes(totals(CRASH_DICE), (dice) => bandOf(rows, dice + modifier.value)),
      happens,
    );
  if (table.includes(result)) return on(table, (row) => row === result);
  return both(
    on(table, ({ rollsAgain }) => !!rollsAgain),
    on(SKIDS_AND_ROLLS, (row) => row === result),
  );
}

function* crashOn(table: readonly CrashResult[], modifier: number, underWay?: Wipeout): Procedure<CrashResult[]> {
  const number = table === FISHTAILS ? 2 : 1;
  const prompt = `Crash table ${number}: roll 2d6${modifier ? ` at ${signed(modifier)}` : ''}`;
  const total = yield* roll(`crash-${number}`, prompt, 'rule:car-wars/crash-roll', { ...CRASH_DICE, plus: modifier });
  const result = bandOf(table, total);
  const counts = isWorseThan(result, underWay);
  const ignored = result.rollsAgain ? 'Only table 1 counts.' : 'Ignored: it is no worse than the crash under way.';
  yield say(`${result.name}, on ${figure(total)}. ${counts ? result.effect : ignored}`, 'rule:car-wars/crash-tables');
  const further = result.rollsAgain ? yield* crashOn(SKIDS_AND_ROLLS, modifier, underWay) : [];
  return counts ? [result, ...further] : further;
}

/** The crash results in order, or none when control is kept. Any that is no worse than `underWay` is left out. */
export function* keepControl({ needed, table, modifier }: ControlCheck, underWay?: Wipeout): Procedure<CrashResult[]> {
  if (needed === undefined) return [];
  const prompt = `Control roll: ${needed} or more on 1d6`;
  const isKept =
    needed < CERTAIN_LOSS && (yield* roll('control', prompt, 'rule:car-wars/control', CONTROL_DIE)) >= needed;
  yield say(isKept ? 'Control kept.' : 'Control lost.', 'rule:car-wars/control');
  return isKept ? [] : yield* crashOn(table, modifier.value, underWay);
}
