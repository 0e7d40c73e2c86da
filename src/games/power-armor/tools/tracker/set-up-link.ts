import { numberField } from '@/core/fields';
import { figure } from '@/core/format';
import { inTurn } from '@/core/lists';
import { readChoices } from '@/saves/table-rulings';
import { carsLink } from '@/ui/tracker/cars-link';
import type { LinkKeys } from '@/ui/tracker/link-keys';
import { SAMPLES, type Sample } from '../../rules/design/samples';
import { MOST_SUITS, NO_FIGHT, withNewSuit, type Fight } from '../../rules/fight/fight';
import { SPEED_STEP_MPH } from '../../rules/movement/speed';

const SPEED = numberField({ label: 'Speed', unit: 'mph', min: 0, max: 100, step: SPEED_STEP_MPH, default: 0 });

function fightFrom(samples: readonly Sample[], { many, refuse }: LinkKeys): Fight {
  const fight = samples.reduce((sofar, sample) => withNewSuit(sofar, sample, readChoices() ?? {}), NO_FIGHT);
  const speeds = many('mph', SPEED.parse, samples.length);
  const suits = fight.suits.map((suit, i) => {
    const mph = inTurn(speeds, i) ?? 0;
    if (mph > suit.topMph) refuse('mph', `${suit.name} has a top speed of ${figure(suit.topMph)} mph.`);
    return { ...suit, mph, checkedMph: mph };
  });
  return { ...fight, suits };
}

/** `?cars=patrol,breacher&mph=10`. The keys are in docs/links.md. */
export const SET_UP_LINK = carsLink(SAMPLES, MOST_SUITS, fightFrom, ['mph']);
