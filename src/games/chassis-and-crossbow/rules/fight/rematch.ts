import { changed, type Changed } from '@/core/change';
import { unrecorded } from '@/core/ending/result';
import { BODY_ARMOR } from '@/games/car-wars/rules/people';
import { NO_FIGHT, readied, type Fight, type Vehicle } from './vehicle';

const repaired = (vehicle: Vehicle): Vehicle => ({
  ...vehicle,
  mph: 0,
  handling: vehicle.handlingClass,
  plates: vehicle.builtPlates ?? vehicle.plates,
  crew: vehicle.crew.map((person) => ({
    ...person,
    damagePoints: person.full,
    ...(person.bodyArmor !== undefined && { bodyArmor: BODY_ARMOR.damagePoints }),
  })),
  arms: vehicle.arms.map((arm) => readied({ ...arm, shots: Math.max(arm.shots, arm.fullShots ?? 0) })),
  damageTaken: {},
  spoiledAim: undefined,
  wipeout: undefined,
  isBurning: undefined,
  hasLostWheel: undefined,
});

export const rematch = ({ vehicles }: Fight): Changed<Fight> =>
  changed(
    { ...NO_FIGHT, vehicles: vehicles.map(repaired) },
    unrecorded(
      'armor and ammunition',
      vehicles.filter(({ builtPlates }) => !builtPlates),
    ),
  );
