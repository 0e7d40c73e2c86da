import { SPECIAL_AMMO } from '../combat/ammunition';
import { DROPPED_WEAPONS } from '../combat/dropped-weapons';
import { FIREARMS, isFirearm, LOAD_NAMES } from '../combat/firearms';
import type { HandWeaponId } from '../combat/hand-weapons';
import type { Shot } from '../combat/to-hit';
import { AIMING_ROUNDS, COMPUTERS } from '../combat/to-hit-modifiers';
import { issuedWeapon } from '../vehicle/from-traffic';
import { has, isIntact, type Magazine, type Occupant, type Weapon } from '../vehicle/vehicle';
import { canAct, conditionOf, WOUND_PENALTY } from '../vehicle/wounds';
import { noteFullLoads, type Car, type Fight } from './fight';

/** Weapons of one kind that fire together, with one kind of ammunition. */
export interface Volley {
  readonly name: string;
  readonly id: Weapon['id'];
  readonly link: number;
  readonly load: Magazine['load'];
  /** How many of the weapons can still fire it. */
  readonly count: number;
  /** Where each of those is. */
  readonly mounts: readonly Weapon['mount'][];
}

export const loadName = (load: Magazine['load']): string =>
  load === 'claymore' || load === 'acfo' ? SPECIAL_AMMO[load].code : LOAD_NAMES[load];

export function magazinesFor({ weapons }: Car, { id, link, load }: Pick<Volley, 'id' | 'link' | 'load'>): Magazine[] {
  const working = weapons.filter((weapon) => weapon.link === link && weapon.id === id && isIntact(weapon));
  return working.flatMap(({ magazines }) => magazines.filter((each) => each.load === load && each.shots > 0));
}

/** Everything that the car can fire. Identical rockets or sets of them are listed once, an unfired one if there is one. */
export function volleysOf(car: Car): Volley[] {
  const volleys = car.weapons.flatMap(({ id, link, mount, magazines }) =>
    magazines.map(({ load }): Volley => {
      const loaded = magazinesFor(car, { id, link, load });
      const count = loaded.length;
      const mounts = car.weapons
        .filter((each) => each.magazines.some((it) => loaded.includes(it)))
        .map((each) => each.mount);
      const { code } = isFirearm(id) ? FIREARMS[id] : DROPPED_WEAPONS[id];
      const isSpread = car.weapons.some((other) => other.link === link && other.mount !== mount);
      const words = [
        count > 1 && `${count}×`,
        code,
        load !== 'regular' && loadName(load),
        mount !== 'hand' && !isSpread && mount,
      ];
      return { name: words.filter(Boolean).join(' '), id, link, load, count, mounts };
    }),
  );
  const ready = volleys.filter(({ count }) => count);
  return [...new Set(ready.map(({ name }) => name))].flatMap((name) => {
    const twins = ready.filter((other) => other.name === name);
    return twins.find(({ link }) => !car.firedLinks.includes(link)) ?? twins.slice(0, 1);
  });
}

const isWounded = ({ hits }: Occupant): boolean => conditionOf(hits) === 'wounded';

/** Those who can fire, best shot first. A passenger can use only a hand weapon, and only from a bike. */
export function shootersOf({ crew, size }: Car, isHandHeld = false): Occupant[] {
  const skill = (person: Occupant): number =>
    COMPUTERS[person.computer].modifier + (isWounded(person) ? WOUND_PENALTY : 0);
  const mayPassengersFire = isHandHeld && size === 'bike';
  return crew
    .filter(({ hits, isPassenger }) => canAct(hits) && (!isPassenger || mayPassengersFire))
    .toSorted((a, b) => skill(b) - skill(a));
}

export const shootersFor = (car: Car, volley?: Volley): Occupant[] =>
  shootersOf(car, volley && isFirearm(volley.id) && FIREARMS[volley.id].isHandHeld);

/** Driving or running is doing something else. */
export const canAim = ({ crew, mph }: Car, person: Occupant | undefined): boolean => !mph || person !== crew[0];

interface Lineup {
  readonly volley: Volley;
  readonly shooter?: Occupant;
  readonly target?: Car;
}

/** A size with no modifier, for a target that has no card. */
const ANY_CF = 200;

/** All that the cards know of a shot: everything but where the cars are. Nothing for a dropped weapon. */
export function shotFrom(
  fight: Fight,
  car: Car,
  { volley, shooter, target }: Lineup,
): Required<Omit<Shot, 'yards' | 'side' | 'smoke' | 'lobbed'>> | undefined {
  const { id, load } = volley;
  if (!isFirearm(id) || load === 'claymore' || load === 'acfo') return undefined;
  return {
    weapon: id,
    load,
    target: target?.size ?? 'car',
    targetMph: Math.abs(target?.mph ?? 0),
    targetCf: target?.cf || ANY_CF,
    profile: target?.profile ?? 'standard',
    ownMph: Math.abs(car.mph),
    computer: shooter?.computer ?? 'none',
    wounded: shooter !== undefined && isWounded(shooter),
    skid: car.skid,
    aimed: (car.aimRounds ?? 0) >= AIMING_ROUNDS && canAim(car, shooter),
    painted: car.isPainted,
    rain: fight.isRaining,
    dark: fight.isDark,
    policeBonus: fight.isOfficerDown && has(car, 'police'),
  };
}

export function handOut({ weapons }: Car, id: HandWeaponId): void {
  const weapon = issuedWeapon({ id, mount: 'hand' }, Math.max(0, ...weapons.map(({ link }) => link)) + 1);
  const twins = weapons.filter((other) => other.id === id).length;
  noteFullLoads([weapon]);
  weapons.push(twins ? { ...weapon, name: `${weapon.name} ${twins + 1}` } : weapon);
}
