import { armed, BLANK_DESIGN } from '@/games/power-armor/rules/design/design';
import { TASKS } from '@/games/power-armor/rules/fight/tasks';
import { suitUp } from '@/games/power-armor/rules/fight/suit-up';
import { controlFrom, CRASH, crashPreset } from '@/games/power-armor/tools/crash/crash-fields';
import { land } from '@/games/power-armor/rules/combat/blow';
import { blowFrom, DAMAGE } from '@/games/power-armor/tools/damage/damage-fields';
import { FIGHT_FORMAT } from '@/games/power-armor/tools/tracker/fight-format';
import { inputsOf, tableOf } from './table';

/** 501 lb on a medium plant: 15 mph, 7.5 backward, acceleration 5, 2 DP and 50 PU. */
export const TIN = suitUp(
  1,
  'Tin',
  {
    ...BLANK_DESIGN,
    armor: 4,
    mounts: { front: armed('light-laser'), 'left-arm': { ...armed('machine-gun'), shots: 10 } },
  },
  {},
);

/** A tracker with these suits, numbered from 1. `suit` is the first. */
export function fightOf(...suits) {
  const state = { suits: suits.map((suit, place) => ({ ...TIN, ...suit, id: place + 1 })), due: [] };
  const table = tableOf({ tasks: TASKS, format: FIGHT_FORMAT }, state);
  return Object.defineProperty(table, 'suit', { get: () => table.state.suits[0] });
}

/** The Control sheet of a suit, after these entries. */
export const controlSheet = (suit, entered = {}) =>
  controlFrom(inputsOf(CRASH, '', { ...crashPreset(suit), ...entered }));

/** What the damage calculator makes of a link, or of a preset and what was entered over it. */
export function damageOf(query, preset = {}) {
  const values = inputsOf(DAMAGE, query, preset);
  return land(blowFrom(values), values, values.rolls);
}
