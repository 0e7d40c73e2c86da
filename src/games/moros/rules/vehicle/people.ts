interface Sidearm {
  readonly name: 'Gun' | 'Rifle' | 'Automatic';
  /** The dice that its owner rolls to aim it. */
  readonly skill: number;
  readonly damage: number;
  /** Time points for +1 on the roll; null where the book gives none. */
  readonly aim: number | null;
  readonly distanceTiles: number;
}

export interface Person {
  readonly name: string;
  readonly weapon: Sidearm;
  readonly defence: number;
  readonly armour: number;
  readonly tumble: number;
  readonly driving: number;
  readonly ridesBikes: boolean;
  readonly aiming: number;
  readonly strength: number;
  readonly brawling: number;
  readonly mentalDefence: number;
  readonly specialty?: readonly [skill: 'Engineer' | 'Leadership' | 'Medical', level: number];
  readonly thousands: number;
}

function person(
  name: string,
  [weaponName, skill, damage, aim, distanceTiles]: readonly [Sidearm['name'], number, number, number | null, number],
  [defence, armour, tumble]: readonly [number, number, number],
  [driving, drives]: readonly [number, 'cars' | 'both'],
  [aiming, strength, brawling, mentalDefence]: readonly [number, number, number, number],
  thousands: number,
  specialty?: Person['specialty'],
): Person {
  const weapon = { name: weaponName, skill, damage, aim, distanceTiles };
  const skills = { driving, ridesBikes: drives === 'both', aiming, strength, brawling, mentalDefence, specialty };
  return { name, weapon, defence, armour, tumble, ...skills, thousands };
}

/** Person selection. */
// prettier-ignore
export const PEOPLE = {
  'gang-driver': person('Gang driver', ['Gun', 4, 2, 3, 9], [1, 0, 4], [6, 'both'], [4, 1, 3, 2], 1 / 2, ['Engineer', 5]),
  'gang-gunslinger': person('Gang gunslinger', ['Gun', 6, 3, 3, 10], [2, 0, 3], [4, 'both'], [6, 2, 5, 3], 1),
  'gang-engineer': person('Gang engineer', ['Gun', 3, 2, 3, 9], [1, 0, 3], [4, 'both'], [3, 1, 2, 3], 2),
  'gang-leader': person('Gang leader', ['Gun', 5, 3, 3, 8], [2, 1, 2], [5, 'both'], [5, 2, 4, 3], 5, ['Leadership', 5]),
  engineer: person('Engineer', ['Gun', 2, 2, 3, 10], [1, 1, 2], [6, 'both'], [3, 1, 2, 2], 4, ['Engineer', 8]),
  'army-gunner': person('Army gunner', ['Rifle', 8, 3, 4, 16], [2, 1, 2], [3, 'cars'], [8, 1, 3, 2], 4),
  'army-driver': person('Army driver', ['Automatic', 4, 3, null, 8], [2, 1, 3], [7, 'cars'], [5, 2, 4, 2], 1),
  soldier: person('Soldier', ['Automatic', 6, 3, null, 10], [2, 1, 3], [4, 'cars'], [5, 3, 4, 3], 1),
  'security-agent': person('Security agent', ['Automatic', 6, 3, null, 8], [2, 2, 3], [7, 'cars'], [5, 1, 3, 4], 7, ['Leadership', 7]),
  'body-guard': person('Body guard', ['Gun', 5, 3, null, 8], [2, 2, 2], [5, 'both'], [6, 3, 5, 4], 5, ['Medical', 6]),
} as const;
export type PersonId = keyof typeof PEOPLE;
