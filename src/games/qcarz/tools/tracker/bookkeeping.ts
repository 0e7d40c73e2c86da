import { readChoices } from '@/saves/table-rulings';
import { figure } from '@/core/format';
import { readingOf, type Choices } from '@/core/switches';
import type { Fight, FightReadings } from '../../rules/fight/fight';
import { nextRound } from '../../rules/fight/next-round';
import { perform, type Deed, type Outcome } from '../../rules/fight/settle';
import { EXTINGUISHER, FIRE_AND_CREW } from '../../rules/combat/fire';
import { LOCATION_FOUR } from '../../rules/combat/hit-locations';
import type { Remark } from '@/core/procedure';
import { has } from '../../rules/vehicle/vehicle';

export const readingsOf = (choices: Choices): FightReadings => ({
  location: readingOf(LOCATION_FOUR, choices),
  extinguisher: readingOf(EXTINGUISHER, choices),
  crew: readingOf(FIRE_AND_CREW, choices),
});

const LINE_LENGTH = 240;

/** One deed is one line of the log, or a few if much has happened. */
function linesOf(remarks: readonly Remark[]): string[] {
  const lines: string[] = [];
  for (const { text } of remarks) {
    const isJoined = (lines.at(-1)?.length ?? Infinity) + text.length < LINE_LENGTH;
    lines.push(isJoined ? `${lines.pop()} ${text}` : text);
  }
  return lines;
}

function speedLines({ cars }: Fight): string[] {
  const speeds = cars
    .filter((car) => !has(car, 'traffic') && car.mph)
    .map(({ name, mph }) => `${name} at ${figure(mph)} mph`);
  return speeds.length ? [`Opens with ${speeds.join(', ')}.`] : [];
}

/** A deed or the turn of the round, under the table's rulings, with its lines for the log. */
export function enter(fight: Fight, deed: Deed | 'next-round'): Outcome & { readonly lines: readonly string[] } {
  const isNewRound = deed === 'next-round';
  const outcome = perform(fight, isNewRound ? nextRound : deed, readingsOf(readChoices() ?? {}));
  return { ...outcome, lines: [...(isNewRound ? speedLines(fight) : []), ...linesOf(outcome.remarks)] };
}
