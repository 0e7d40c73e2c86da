// Car Wars Classic, pages 17–18.
import { d6, type Dice } from '@/core/dice';
import type { SpoiledAim } from './spoiled-aim';

/** The results that last until the vehicle stops, from least to worst. */
export const WIPEOUTS = ['spinout', 'roll', 'fiery-roll', 'vault'] as const;
export type Wipeout = (typeof WIPEOUTS)[number];

export interface CrashResult {
  readonly from: number;
  readonly name: string;
  readonly effect: string;
  readonly aim: SpoiledAim;
  readonly lostMph?: number;
  /** To each tire, rolled for separately. */
  readonly tireDamage?: Dice;
  readonly wipeout?: Wipeout;
  /** It goes on to a roll on the first table. */
  readonly rollsAgain?: boolean;
}

export const BURNS_FROM = 4;
export const ROLL_DAMAGE = d6(1);
export const VAULT = { tireDamage: d6(3), inches: d6(1), quarterTurnsAnInch: 2, crewDamage: 1 } as const;

// prettier-ignore
export const SKIDS_AND_ROLLS: readonly CrashResult[] = [
  { from: -Infinity, name: 'Trivial skid', aim: 'slight', effect: 'Slide ¼″ along the old line of travel.' },
  { from: 3, name: 'Minor skid', aim: 'bad', lostMph: 5, effect: 'Slide ½″ and lose 5 mph.' },
  { from: 5, name: 'Moderate skid', aim: 'bad', lostMph: 10, tireDamage: d6(0, 1), effect: 'Slide ¾″, lose 10 mph and mark 1 on every tire. Next move, slide ¼″.' },
  { from: 7, name: 'Severe skid', aim: 'wild', lostMph: 20, tireDamage: d6(0, 2), effect: 'Slide 1″, lose 20 mph and mark 2 on every tire. Next move, slide ½″ and take off 5 mph more.' },
  { from: 9, name: 'Spinout', aim: 'wild', wipeout: 'spinout', tireDamage: d6(1), effect: 'Mark 1d on every tire. Each move is then 1″ along the old line with a quarter spin, losing 20 mph a turn.' },
  { from: 11, name: 'Rollover', aim: 'wild', wipeout: 'roll', effect: 'Each move is 1″ along the old line, tipping onto the next face for 1d and losing 20 mph a turn.' },
  { from: 13, name: 'Rollover, fire risk', aim: 'wild', wipeout: 'fiery-roll', effect: 'A rollover, and a die of 4 or more sets the vehicle alight.' },
  { from: 15, name: 'Vault', aim: 'wild', wipeout: 'vault', effect: 'Mark 3d on the tires that dig in, and 1 on everyone aboard. Fly 1d inches, land as in a collision, then roll.' },
];

// prettier-ignore
export const FISHTAILS: readonly CrashResult[] = [
  { from: -Infinity, name: 'Minor fishtail', aim: 'slight', effect: 'The tail swings ¼″, left or right at random.' },
  { from: 5, name: 'Major fishtail', aim: 'bad', effect: 'The tail swings ½″, left or right at random.' },
  { from: 9, name: 'Minor fishtail, then worse', aim: 'wild', rollsAgain: true, effect: 'The tail swings ¼″, and table 1 follows.' },
  { from: 11, name: 'Major fishtail, then worse', aim: 'wild', rollsAgain: true, effect: 'The tail swings ½″, and table 1 follows.' },
  { from: 15, name: 'Double fishtail, then worse', aim: 'wild', rollsAgain: true, effect: 'The tail swings ¾″, and table 1 follows.' },
];

/** A vehicle that is already spinning or rolling suffers a new result only if it is worse. */
export const isWorseThan = ({ wipeout }: CrashResult, underWay: Wipeout | undefined): boolean =>
  !underWay || (!!wipeout && WIPEOUTS.indexOf(wipeout) > WIPEOUTS.indexOf(underWay));
