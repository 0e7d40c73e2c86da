import { changed, say } from '@/core/change';
import type { Tasks } from '@/core/due';
import { counted } from '@/core/format';
import { atRandom, choose, type Procedure } from '@/core/procedure';
import { readingOf } from '@/core/switches';
import { weaponFate } from '../combat/hit';
import { LOWEST_SUCCESS, SUCCESS, type LowestSuccess } from '../successes';
import type { Card } from '../vehicle/card';
import type { Side } from '../vehicle/cars';
import { memberName } from '../vehicle/crew';
import { mountedName, WEAPONS } from '../vehicle/weapons';
import { suffer } from './mishaps';
import { cardIn, withCard, type Happened, type Race, type Task } from './race';
import { mend } from './repairs';
import { wound } from './wounds';

/** A collision spares whatever is away from the impact, and only the players can see what is. */
function* isAtImpact(id: string, name: string, side: Side): Procedure<boolean> {
  return (yield* choose(id, `${name}: near the impact on the ${side}?`, 'rule:collisions', ['Yes', 'No'])) === 0;
}

function* hitWeapons(card: Card, hits: number, collisionSide: Side | null): Procedure<Happened> {
  const all = card.weapons.map((each, place) => ({
    each,
    name: `${place + 1}. ${mountedName(each.weapon, each.side)}`,
  }));
  const struck: typeof all = [];
  if (collisionSide) {
    for (const one of all) {
      const { weapon, side } = one.each;
      const isFixed = WEAPONS[weapon].mount === 'fixed';
      if (isFixed ? side === collisionSide : yield* isAtImpact(one.name, one.name, collisionSide)) struck.push(one);
    }
  } else {
    const one = yield* atRandom('weapon', `Which weapon takes ${counted(hits, 'hit')}?`, 'rule:damage-locations', all);
    if (one) struck.push(one);
  }
  const lines = struck.map(({ each }) =>
    say(
      `${card.name}: ${mountedName(each.weapon, each.side)} takes ${counted(hits, 'hit')}, and ${weaponFate(each.hits + hits)}.`,
      'rule:damage-locations',
    ),
  );
  const weapons = all.map((one) => (struck.includes(one) ? { ...one.each, hits: one.each.hits + hits } : one.each));
  return changed({ ...card, weapons }, ...lines, !lines.length && `${card.name}: no weapon is near the impact.`);
}

function* carriedOut(card: Card, task: Task, lowest: LowestSuccess): Procedure<Happened> {
  if (task.kind === 'weapon') return yield* hitWeapons(card, task.hits, task.collisionSide);
  if (task.kind === 'mishap') return yield* suffer(card, task.mishap, lowest);
  if (task.kind === 'repair') return yield* mend(card, task.repair, lowest);
  const member = card.crew[task.place];
  if (!member || member.killed) return changed(card);
  if (task.collisionSide && !(yield* isAtImpact('person', memberName(member), task.collisionSide)))
    return changed(card, say(`${card.name}: ${memberName(member)} is spared.`, 'rule:collisions'));
  return yield* wound(card, member, task.damage, lowest);
}

export const TASKS: Tasks<Race> = {
  *carryOut(race, { vehicleId, task }, choices) {
    const card = cardIn(race, vehicleId);
    if (!card) return race;
    const { state, remarks, tasks } = yield* carriedOut(card, task, LOWEST_SUCCESS[readingOf(SUCCESS, choices)]);
    for (const remark of remarks) yield remark;
    return withCard(race, vehicleId, state, tasks);
  },
  whose: (race, id) => cardIn(race, id)?.name ?? '',
};
