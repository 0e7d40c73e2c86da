import { d10 } from '@/core/dice';
import { counted, figure } from '@/core/format';
import { ALWAYS, chanceOf, NEVER, totals, type Chance } from '@/core/odds';
import { roundDown } from '@/core/round';
import { add, explain, note, type Explained, type Step } from '@/core/steps';
import { brakingHazard, damageHazard, HAZARDS, wheelHazard, type Brakes, type BrakingReading } from './hazards';
import { LOOSE_GROUND_TURN, MANEUVERS, type ManeuverId } from './maneuvers';
import {
  controlRating,
  MPH_PER_RATING,
  neededForControl,
  type Grip,
  type Needed,
  type TableOneReading,
} from './table-one';
import { numeral, turnText } from './turns';

export const CONTROL_DIE = d10(1);

/** Everything that one round throws at a vehicle. `mph` is its speed after braking. */
export interface Round extends Grip, Brakes {
  readonly isBike: boolean;
  readonly wounded: boolean;
  readonly bend: number;
  readonly maneuver: ManeuverId | 'none';
  readonly looseGround: boolean;
  readonly brakingMph: number;
  readonly damage: number;
  /** For damage that has been totalled already, such as last round's. */
  readonly damageTurns?: number;
  readonly wheelsLost: number;
  readonly hazards: readonly (keyof typeof HAZARDS)[];
  /** Turns for anything else, such as a second patch of debris. */
  readonly further?: number;
  readonly ownNumber: number | null;
}

interface ControlReadings {
  readonly tableOne: TableOneReading;
  readonly braking: BrakingReading;
}

export interface ControlCheck {
  readonly rating: Explained;
  readonly turn: Explained;
  readonly needed: Needed;
  /** Unknown until a group with the real table has looked its number up. */
  readonly chance: Chance | undefined;
}

function brakingStep(round: Round, reading: BrakingReading): Step {
  const turn = brakingHazard(round.brakingMph, round, reading);
  const label = `Braking ${figure(round.brakingMph)} mph (max ${round.maxAcceleration}${round.antilock ? ', antilock' : ''})`;
  return turn ? add(label, turn, 'ruling:hard-braking') : note(`${label} is safe`, 'rule:vehicle-speed');
}

/** What has already happened to a vehicle. */
export const upsetSteps = ({ damageTurns, hazards }: Pick<Round, 'damageTurns' | 'hazards'>): (Step | false)[] => [
  !!damageTurns && add('Damage taken', damageTurns, 'ruling:damage-hazard-timing'),
  ...hazards.map((id) => add(HAZARDS[id].name, HAZARDS[id].turn, 'rule:hazards')),
];

export function turnTotal(round: Round, braking: BrakingReading): Explained {
  const { bend, maneuver, damage, wheelsLost } = round;
  const isSteering = bend > 0 || maneuver !== 'none';
  return explain([
    bend > 0 && add('Bend', bend, 'rule:road-map'),
    maneuver !== 'none' && add(MANEUVERS[maneuver].name, MANEUVERS[maneuver].turn, 'rule:maneuvering'),
    round.looseGround && isSteering && add('Loose ground', LOOSE_GROUND_TURN, 'ruling:loose-ground'),
    round.brakingMph > 0 && brakingStep(round, braking),
    damage > 0 && add(`${figure(damage)} damage`, damageHazard(damage), 'rule:hazards'),
    ...upsetSteps(round),
    !!round.further && add('Further hazards', round.further, 'rule:hazards'),
    wheelsLost > 0 &&
      add(`${counted(wheelsLost, 'wheel')} lost`, wheelHazard(wheelsLost, round.isBike), 'rule:hazards'),
  ]);
}

/** "Turn IV (impact II + damage I + lane change I)", or with one part "Turn III (oil)". */
export function turnSum({ value, steps }: Explained): string {
  const parts = steps.filter((step) => step.value);
  const words = parts.map(({ label, value: turn }) => {
    const hazard = Object.values(HAZARDS).find(({ name }) => name === label);
    const word = hazard?.short ?? label.replace(/^(Braking|Damage) .*/, '$1').toLowerCase();
    return parts.length > 1 ? `${word} ${numeral(turn)}` : word;
  });
  return `${turnText(value)} (${words.join(' + ')})`;
}

function chanceToKeep(needed: Needed): Chance | undefined {
  if ('value' in needed) return chanceOf(totals(CONTROL_DIE), (roll) => !!keepsControl(needed, roll));
  if (needed.kind === 'look-up') return undefined;
  return needed.kind === 'no-check' ? ALWAYS : NEVER;
}

export function controlCheck(round: Round, readings: ControlReadings): ControlCheck {
  const rating = controlRating(round);
  const turn = turnTotal(round, readings.braking);
  const needed = neededForControl({ ...round, rating: rating.value, turn: turn.value }, readings.tableOne);
  return { rating, turn, needed, chance: chanceToKeep(needed) };
}

/**
 * The same round at the top of the next lower speed band, had the driver been that slow to begin with.
 * A number from the group's own table belongs to the present Rating, so it does not carry over.
 */
export function oneBandSlower(round: Round): Round | undefined {
  const mph = roundDown(round.mph, MPH_PER_RATING) - 1;
  return mph < 0 ? undefined : { ...round, mph, ownNumber: null };
}

/** Nothing while it still hangs on a die not yet rolled, or on a number not yet looked up. */
export function keepsControl(needed: Needed, roll: number | null): boolean | undefined {
  if (!('value' in needed)) return needed.kind === 'look-up' ? undefined : needed.kind === 'no-check';
  if (roll !== null) return roll <= needed.value;
  if (needed.value < 1) return false;
  return needed.value >= CONTROL_DIE.sides ? true : undefined;
}
