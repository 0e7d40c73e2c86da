import { percentText } from '@/core/odds';
import { sum } from '@/core/round';
import type { Explained } from '@/core/steps';
import { readingOf } from '@/core/switches';
import { playthrough, present, STANDARD, startedBy } from '@/site/first-game/playthrough';
import { sideBySide } from '@/site/first-game/side-by-side';
import { stagePenalty, type Track } from '../rules/countdown-tracks';
import { vehicleOf } from '../rules/game';
import { HEAT } from '../rules/heat';
import { moveOutcome, resultChance, type Result } from '../rules/moves';
import { ongoing, STACKING } from '../rules/ongoing';
import { contestFor, makeMove, marksIn } from '../rules/race-changes';
import { harmFrom, type Harm } from '../rules/v-harm';
import { setHeat, takeHit } from '../rules/vehicle-changes';
import type { Vehicle } from '../rules/vehicles';
import { SET_UP_LINK } from '../tools/tracker/set-up-link';

export const LINKS = {
  two: 'race=three-stage&cars=le-car,ml550',
  four: 'race=three-stage&cars=le-car,ml550,le-car,ml550',
};

/** Ours. The chapter names these stats, but gives nobody a score. */
export const STATS = { poise: 1, impossible: 0 };
export const TAG_BONUS = 1;

const [RENAULT, MERCEDES] = [1, 2];
const game = playthrough(startedBy(SET_UP_LINK, LINKS.two));
const vehicle = (id: number): Vehicle => present(vehicleOf(game.now(), id), `vehicle ${id}`);

interface Rolled {
  readonly faces: readonly number[];
  readonly modifier: Explained;
  readonly total: number;
  readonly result: Result;
  readonly tracks: readonly Track[];
}

function rolls(id: number, stat: number, faces: readonly [number, number], tag = 0): Rolled {
  const troubles = { ...vehicle(id), other: stagePenalty(game.now().tracks) };
  const { modifier, rolled } = moveOutcome(stat, tag, ongoing(troubles, readingOf(STACKING, STANDARD)), sum(faces));
  const { total, result } = present(rolled, 'roll');
  const { tracks } = game.play(makeMove(result, present(contestFor(game.now(), vehicle(id)), 'track'), id));
  return { faces, modifier, total, result, tracks };
}

function suffers(id: number, incoming: number): Harm {
  const { vHarm, vArmor, armor } = vehicle(id);
  game.play(takeHit(id, { incoming, marked: vHarm, vArmor, armor }));
  return harmFrom(incoming, vArmor, armor);
}

const heats = (id: number, heat: number): number =>
  present(vehicleOf(game.play(setHeat(id, heat)), id), 'vehicle').heat;

export const START = game.now();
export const MARKS = marksIn(START, STANDARD);
export const MISS_ODDS = percentText(resultChance(STATS.poise, 'miss'));

export const LINE_UP = sideBySide('The cars', START.vehicles, {
  Strength: ({ strengths }) => strengths,
  Weakness: ({ weaknesses }) => weaknesses,
});

export const ONE = {
  renault: rolls(RENAULT, STATS.poise, [4, 4]),
  mercedes: rolls(MERCEDES, STATS.poise, [5, 3], TAG_BONUS),
};

export const TWO = {
  renault: rolls(RENAULT, STATS.impossible, [2, 3]),
  renaultHarm: suffers(RENAULT, 3),
  mercedes: rolls(MERCEDES, STATS.poise, [3, 3]),
  mercedesHarm: suffers(MERCEDES, 2),
  heat: heats(MERCEDES, HEAT.hunted),
};

export const THREE = {
  renault: rolls(RENAULT, STATS.poise, [6, 4], TAG_BONUS),
  mercedes: rolls(MERCEDES, STATS.poise, [3, 3]),
};
