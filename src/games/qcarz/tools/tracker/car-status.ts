import { figure, signed } from '@/core/format';
import { turnOf, turnToCheck } from '../../rules/fight/checking';
import type { Car } from '../../rules/fight/fight';
import { brakingMph, isCoasting, safeBraking } from '../../rules/fight/speed';
import { fireNumber } from '../../rules/combat/fire';
import type { BrakingReading } from '../../rules/driving/hazards';
import { AIMING_ROUNDS } from '../../rules/combat/to-hit-modifiers';
import { turnText } from '../../rules/driving/turns';
import { isIntact, type Weapon } from '../../rules/vehicle/vehicle';
import { conditionOf } from '../../rules/vehicle/wounds';

/** Whatever is out of the ordinary. */
export function statusOf(car: Car, braking: BrakingReading): string[] {
  if (car.isDestroyed) return ['Destroyed'];
  const { nextCheck, aimRounds, motion } = car;
  const now = turnToCheck(car, braking);
  const next = turnOf(nextCheck);
  const number = car.flames ? fireNumber(car.fireNumber, car.flames).value : car.fireNumber;
  const isVehicle = car.size !== 'person';
  const statuses: (string | false)[] = [
    car.isBurning ? 'On fire' : number > 0 && `Fire number ${number}`,
    motion !== 'driving' && (motion === 'spinning' ? 'Spinning' : 'Rolling'),
    isVehicle && brakingMph(car) > safeBraking(car) && `Braking ${figure(brakingMph(car))}`,
    now > 0 && `${turnText(now)} to check`,
    isVehicle && next > 0 && `${turnText(next)} next round`,
    car.skid < 0 && `Skid ${signed(car.skid)}`,
    isCoasting(car) && car.mph !== 0 && 'Coasting',
    aimRounds !== null && (aimRounds < AIMING_ROUNDS ? `Aiming ${aimRounds}/${AIMING_ROUNDS}` : 'Aimed'),
    car.nitrousRounds > 0 && 'Nitrous',
    car.reloadRounds > 0 && 'Reloading',
    car.isInOverdrive && 'Overdrive',
    car.isPainted && 'Painted',
  ];
  return statuses.filter((status) => status !== false);
}

export interface Line {
  readonly text: string;
  readonly isHurt: boolean;
}

export function crewLines({ crew }: Car): Line[] {
  const hurt = crew.filter(({ hits }) => conditionOf(hits) !== 'unhurt');
  const lines = hurt.map(({ name, hits }) => ({
    text: `${name} ${conditionOf(hits)}${hits ? ` [${hits}]` : ''}`,
    isHurt: true,
  }));
  const unhurt = crew.length - hurt.length;
  return [
    ...lines,
    ...(unhurt ? [{ text: crew.length > 1 ? `${unhurt} aboard unhurt` : 'Unhurt', isHurt: false }] : []),
  ];
}

function weaponLine(weapon: Weapon): Line {
  const name = weapon.name.replace(/ \d+$/, '');
  const shots = `(${weapon.magazines.map((magazine) => magazine.shots).join('+')})`;
  const state = weapon.mount === 'hand' ? shots : `[${weapon.hits}] ${shots}`;
  return { text: `${name} ${isIntact(weapon) ? state : 'destroyed'}`, isHurt: weapon.hits < weapon.full };
}

/** As a stat block writes them, [hits] and (shots), with weapons in the same state counted together. */
export function weaponLines({ weapons }: Car): Line[] {
  const lines = weapons.map(weaponLine);
  return lines.flatMap((line) => {
    const same = lines.filter(({ text }) => text === line.text);
    return same[0] === line ? [{ ...line, text: same.length > 1 ? `${same.length}× ${line.text}` : line.text }] : [];
  });
}
