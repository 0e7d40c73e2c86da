import { changedAt } from '@/core/lists';
import { crewMember } from '@/games/chassis-and-crossbow/rules/blank-design';
import { fire } from '@/games/chassis-and-crossbow/rules/fight/firing';
import { ram } from '@/games/chassis-and-crossbow/rules/fight/ramming';
import { TASKS } from '@/games/chassis-and-crossbow/rules/fight/tasks';
import { startFight, withVehicle } from '@/games/chassis-and-crossbow/rules/fight/vehicle';
import { STOCK_DESIGNS } from '@/games/chassis-and-crossbow/rules/samples';
import { COLLISION, crashFrom } from '@/games/chassis-and-crossbow/tools/collision/collision-fields';
import { shotFrom, TO_HIT } from '@/games/chassis-and-crossbow/tools/to-hit/to-hit-fields';
import { FIGHT_FORMAT } from '@/games/chassis-and-crossbow/tools/tracker/fight-format';
import { crashPreset, shotPreset } from '@/games/chassis-and-crossbow/tools/tracker/presets';
import { inputsOf, tableOf } from './table';

export function stock(id, changes) {
  const entrant = STOCK_DESIGNS.find((each) => each.id === id);
  return changes ? { ...entrant, design: { ...entrant.design, ...changes } } : entrant;
}
/** A Katydid whose gunner carries this. */
export const carrying = (weapon) =>
  stock('katydid', { crew: [crewMember('driver'), { ...crewMember('gunner'), weapons: [{ weapon, shots: 10 }] }] });
export const OUTFIT = stock('hummingbird', { body: 'heavy-cycle', sidecar: 'heavy-sidecar', sidecarArmor: 3 });

/** The first vehicle attacks the second. */
export function fightOf(...entrants) {
  const start = startFight(entrants.map((each) => (typeof each === 'string' ? stock(each) : each)));
  const table = tableOf({ tasks: TASKS, format: FIGHT_FORMAT }, start);
  const [a, b] = [0, 1].map((place) => () => table.state.vehicles[place]);
  const set = (id, changes) => void (table.state = withVehicle(table.state, id, changes));
  return Object.assign(table, {
    a,
    b,
    set,
    putOut: (place) => set(1, { crew: changedAt(a().crew, place, { damagePoints: 0 }) }),
    shot(changes, attack) {
      const values = inputsOf(TO_HIT, '', { ...shotPreset(a(), a().arms[0], b()), ...changes });
      return fire(1, 0, { shot: shotFrom(values), isHit: true, targetId: 2, ...attack });
    },
    crash(changes, shown, struck) {
      const values = inputsOf(COLLISION, '', { ...crashPreset(a(), b()), ...changes });
      return ram({ a: { id: 1 }, b: { id: 2, ...struck } }, { crash: crashFrom(values), shown });
    },
  });
}
export const armorOf = ({ plates }) => Object.fromEntries(plates.map(({ face, points }) => [face, points]));
export const crewOf = ({ crew }) => crew.map(({ damagePoints }) => damagePoints);
