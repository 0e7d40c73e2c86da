import { changed, quietly, say, type Change, type Remark } from '@/core/change';
import { changedById, unusedId, unusedName } from '@/core/lists';
import { vehicleOf, type Game } from './game';
import { heatAfterIdleSession } from './heat';
import { conditionOf, harmFrom, vHarmAfter, type Hit } from './v-harm';
import { BARE_VEHICLE, type Vehicle } from './vehicles';

const toVehicle =
  (id: number, happen: (vehicle: Vehicle) => readonly [Partial<Vehicle>, Remark]): Change<Game> =>
  (game) => {
    const vehicle = vehicleOf(game, id);
    if (!vehicle) return { refusal: 'That vehicle has left the game.' };
    const [after, remark] = happen(vehicle);
    return changed({ ...game, vehicles: changedById(game.vehicles, id, () => ({ ...vehicle, ...after })) }, remark);
  };

export const addVehicle: Change<Game> = (game) => {
  const id = unusedId(game.vehicles);
  const name = unusedName(`Vehicle ${id}`, game.vehicles);
  return changed({ ...game, vehicles: [...game.vehicles, { ...BARE_VEHICLE, id, name }] });
};

export const removeVehicle =
  ({ id, name }: Vehicle): Change<Game> =>
  (game) =>
    changed({ ...game, vehicles: game.vehicles.filter((vehicle) => vehicle.id !== id) }, `${name} is removed.`);

export const takeHit = (id: number, { incoming, marked, vArmor, armor }: Hit): Change<Game> =>
  toVehicle(id, ({ name }) => {
    const { vehicle, occupants } = harmFrom(incoming, vArmor, armor);
    const vHarm = vHarmAfter(marked, vehicle.value);
    const taken = `${name} takes ${vehicle.value} V-Harm (${conditionOf(vHarm)})`;
    return [
      { vHarm, occupantHarm: occupants.value },
      say(`${taken}; each occupant takes ${occupants.value} harm.`, 'rule:v-harm'),
    ];
  });

export const setVHarm = (id: number, vHarm: number): Change<Game> =>
  toVehicle(id, ({ name }) => [{ vHarm, occupantHarm: 0 }, quietly(`${name} is at V-Harm ${vHarm}.`)]);

export const setHeat = (id: number, heat: number): Change<Game> =>
  toVehicle(id, ({ name }) => [{ heat }, quietly(`${name} is at Heat ${heat}.`)]);

export const idleSession = (id: number): Change<Game> =>
  toVehicle(id, ({ name, heat }) => [
    { heat: heatAfterIdleSession(heat) },
    quietly(`${name} goes unused for a session, and cools.`),
  ]);
