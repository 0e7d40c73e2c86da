import { capitalized } from '@/core/format';
import { DROPPED_WEAPON_IDS, DROPPED_WEAPONS } from '../combat/dropped-weapons';
import { FIREARM_IDS, FIREARMS, isFirearm } from '../combat/firearms';
import { TANK_IDS } from '../design/parts/gas-tanks';
import { ARCS, MOUNTS, SIDES } from './sides';
import { armorParts, bareVehicle, mountedWeapons, numbered, occupant, part, TRAITS } from './vehicle';
import type { Part, Vehicle, Weapon } from './vehicle';

const LONGEST_TEXT = 6000;

/**
 * All of a vehicle that a hit or a collision can tell, as a link holds it, so that it means the same on a phone that
 * lacks the save: size, weight, armor, body, engines, tank, crew, weapons, spares, spikes, traits and name.
 * `car_4342_55.35.35.45.20.20__15_regular.8_4_mg50.front.4.1*sd.back.3.2_inside.7_left_xlt_Its name`
 */
export function vehicleText(vehicle: Vehicle): string {
  const { size, lb, armor, body, engines, tank, crew, spares, spikes, traits, name } = vehicle;
  const hitsOf = (parts: readonly Part[]): string => parts.map(({ hits }) => hits).join('.');
  return [
    ...[size, lb, hitsOf(SIDES.map((side) => armor[side])), body?.hits, hitsOf(engines)],
    ...[tank && `${tank.type}.${tank.hits}`, hitsOf(crew)],
    mountedWeapons(vehicle)
      .map(({ id, mount, hits, link }) => [id, mount, hits, link].join('.'))
      .join('*'),
    spares.map(({ side, hits }) => `${side}.${hits}`).join('*'),
    ...[spikes.join('.'), traits.join('.'), name],
  ].join('_');
}

function oneOf<Word extends string>(words: readonly Word[], text: string | undefined): Word {
  const word = words.find((each) => each === text);
  if (!word) throw new RangeError();
  return word;
}

function count(text = ''): number {
  if (!/^\d{1,7}$/.test(text)) throw new RangeError();
  return Number(text);
}

const listed = (text = '', mark = '.'): string[] => (text ? text.split(mark) : []);
const records = (text?: string): string[][] => listed(text, '*').map((each) => listed(each));

function readWeapon([code, mount, hits, link]: readonly string[]): Weapon {
  const weapon = { id: oneOf([...FIREARM_IDS, ...DROPPED_WEAPON_IDS], code), mount: oneOf(MOUNTS, mount) };
  const name = capitalized((isFirearm(weapon.id) ? FIREARMS[weapon.id] : DROPPED_WEAPONS[weapon.id]).code);
  return { ...part(`${name} ${mount}`, count(hits)), ...weapon, magazines: [], link: count(link) };
}

/** Nothing if any part of it cannot be read. */
export function readVehicleText(text: string): Vehicle | undefined {
  const [size, lb, armor, body, engines, tank, crew, weapons, spares, spikes, traits, ...name] = text.split('_');
  if (text.length > LONGEST_TEXT || !name.length || !/^\d{1,7}(\.\d+)?$/.test(lb ?? '')) return undefined;
  const [tankType, tankHits] = listed(tank);
  try {
    return {
      ...bareVehicle(name.join('_')),
      size: oneOf(['car', 'bike', 'large', 'person'], size),
      lb: Number(lb),
      armor: armorParts(Object.fromEntries(SIDES.map((side, i) => [side, count(listed(armor)[i])]))),
      body: body ? part('Body', count(body)) : null,
      engines: numbered(listed(engines).map((hits) => part('Engine', count(hits)))),
      tank: tank ? { ...part('Gas tank', count(tankHits)), type: oneOf(TANK_IDS, tankType) } : null,
      crew: numbered(listed(crew).map((hits, i) => occupant(i ? 'Occupant' : 'Driver', { hits: count(hits) }))),
      weapons: numbered(records(weapons).map(readWeapon)),
      spares: numbered(
        records(spares).map(([side, hits]) => ({
          ...part('Spare tire', count(hits)),
          side: oneOf([...SIDES, 'inside'], side),
          taken: 0,
        })),
      ),
      spikes: listed(spikes).map((side) => oneOf(ARCS, side)),
      traits: listed(traits).map((trait) => oneOf(TRAITS, trait)),
    };
  } catch {
    return undefined;
  }
}
