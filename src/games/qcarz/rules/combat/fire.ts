import { d10 } from '@/core/dice';
import { ALWAYS, both, chanceOf, NEVER, opposite, totals, type Chance } from '@/core/odds';
import { clamp } from '@/core/round';
import { add, adjust, explain, start, type Explained } from '@/core/steps';
import { defineSwitch, type Reading } from '@/core/switches';

export const FIRE_DIE = d10(1);
export const FIRE_DAMAGE = 1;
export const EXPLODES_ON = 1;
export const EXTINGUISHER_USES = 4;

export const EXTINGUISHER = defineSwitch({
  game: 'qcarz',
  ruling: 'extinguisher-roll',
  title: 'Fire extinguisher',
  readings: { span: 'It works on 1 to 6', pair: 'It works on a 1 or a 6 only' },
  standard: 'span',
});
export type ExtinguisherReading = Reading<typeof EXTINGUISHER>;

export const FIRE_AND_CREW = defineSwitch({
  game: 'qcarz',
  ruling: 'fire-and-the-crew',
  title: 'Fire and the crew',
  readings: {
    always: 'A fire burns the occupants from its first round',
    breached: 'A fire burns the occupants only once a side is breached',
  },
  standard: 'always',
});
export type CrewReading = Reading<typeof FIRE_AND_CREW>;

export const EXTINGUISHES_ON: Readonly<Record<ExtinguisherReading, { text: string; faces: readonly number[] }>> = {
  span: { text: '1–6', faces: [1, 2, 3, 4, 5, 6] },
  pair: { text: '1 or 6', faces: [1, 6] },
};

export const burnsCrew = (isBreached: boolean, reading: CrewReading): boolean => reading === 'always' || isBreached;

/** The highest roll that starts a fire, after a round in which `flames` flame weapons hit. */
export function fireNumber(lastRound: number, flames: number): Explained {
  const number = explain([
    start('Last round', lastRound, 'rule:fire#catching-fire'),
    flames ? add('Flame weapons', flames, 'ruling:fire-number') : add('No flame hit', -1, 'rule:fire#catching-fire'),
  ]);
  return adjust(number, 'Limit', (value) => clamp(value, 0, FIRE_DIE.sides), 'ruling:fire-number');
}

export const catchesFire = (roll: number, fireNumber: number): boolean => roll <= fireNumber;

const onDie = (happens: (face: number) => boolean): Chance => chanceOf(totals(FIRE_DIE), happens);

const ignitionChance = (number: number): Chance => onDie((face) => catchesFire(face, number));

interface FireRound {
  readonly flames: number;
  readonly number: number;
  readonly chance: Chance;
  /** Of having caught fire in this round or an earlier one. */
  readonly byNow: Chance;
}

/** The rounds given, and then quiet ones until the number is back to nothing. */
export function fireRounds(flamesByRound: readonly number[]): FireRound[] {
  const rounds: FireRound[] = [];
  let number = 0;
  let unlit = ALWAYS;
  while (rounds.length < flamesByRound.length || number > 1) {
    const flames = flamesByRound[rounds.length] ?? 0;
    number = fireNumber(number, flames).value;
    const chance = ignitionChance(number);
    unlit = both(unlit, opposite(chance));
    rounds.push({ flames, number, chance, byNow: opposite(unlit) });
  }
  return rounds;
}

/** One round's roll to catch fire, after the flame hits of the earlier ones. */
export function fireCheck(
  earlier: readonly number[],
  { flames, roll, burning }: { readonly flames: number; readonly roll: number | null; readonly burning: boolean },
): { readonly number: Explained; readonly chance: Chance; readonly isAlight: boolean } {
  const number = fireNumber(
    earlier.reduce((last, hits) => fireNumber(last, hits).value, 0),
    flames,
  );
  const isAlight = burning || (roll !== null && catchesFire(roll, number.value));
  return { number, chance: ignitionChance(number.value), isAlight };
}

export function extinguisherChance(reading: ExtinguisherReading): Chance {
  return onDie((face) => EXTINGUISHES_ON[reading].faces.includes(face));
}

export const explosionChance = (canExplode: boolean): Chance => onDie((face) => canExplode && face <= EXPLODES_ON);

export interface Blaze {
  readonly extinguisherUses: number;
  readonly canExplode: boolean;
}

type BlazeOdds = Readonly<Record<'out' | 'exploded' | 'burning', Chance>>;

/** Where a burning car stands after some rounds. Each round the extinguisher is tried, then the explosion rolled. */
export function blazeOdds(
  { extinguisherUses, canExplode }: Blaze,
  rounds: number,
  reading: ExtinguisherReading,
): BlazeOdds {
  const explodes = explosionChance(canExplode);
  const either = (a: Chance, b: Chance): Chance => ({
    ways: a.ways * b.outOf + b.ways * a.outOf,
    outOf: a.outOf * b.outOf,
  });
  let odds: BlazeOdds = { out: NEVER, exploded: NEVER, burning: ALWAYS };
  for (let round = 0; round < rounds; round++) {
    const quenches = round < extinguisherUses ? extinguisherChance(reading) : NEVER;
    const stillAlight = both(odds.burning, opposite(quenches));
    odds = {
      out: either(odds.out, both(odds.burning, quenches)),
      exploded: either(odds.exploded, both(stillAlight, explodes)),
      burning: both(stillAlight, opposite(explodes)),
    };
  }
  return odds;
}
