import { choiceField, numberField } from '@/core/fields';
import { inTurn } from '@/core/lists';
import { carsLink } from '@/ui/tracker/cars-link';
import type { LinkKeys } from '@/ui/tracker/link-keys';
import type { Design } from '../../rules/design';
import { MOST_VEHICLES, readied, startFight, type Fight } from '../../rules/fight/vehicle';
import { STOCK_DESIGNS } from '../../rules/samples';
import { HAND_WEAPONS, usualShots, WEAPONS, type HandWeaponId } from '../../rules/weapons';

const ROLES = ['driver', 'gunner'] as const;
const MOST_CARRIED = 6;

const WEAPON = choiceField({
  label: 'Hand weapon',
  options: (Object.keys(HAND_WEAPONS) as HandWeaponId[]).map((value) => ({ value, label: WEAPONS[value].name })),
  default: 'crossbow',
});
const SPEED = numberField({ label: 'Speed', unit: 'mph', min: 0, max: 300, step: 5, default: 0 });

function fightFrom(samples: readonly { name: string; design: Design }[], { many, refuse }: LinkKeys): Fight {
  const fight = startFight(samples);
  const speeds = many('mph', SPEED.parse, samples.length);
  const handedOut = ROLES.flatMap((role) => {
    const ids = many(`${role}-carries`, WEAPON.parse, MOST_CARRIED);
    if (ids.length && !fight.vehicles.some(({ crew }) => crew.some((person) => person.role === role)))
      refuse(`${role}-carries`, `None of its vehicles has a ${role}.`);
    return ids.map((weapon) => ({ role, weapon, shots: usualShots(WEAPONS[weapon]), mount: 'none' as const }));
  });
  const vehicles = fight.vehicles.map((vehicle, i) => {
    const carried = vehicle.crew.flatMap(({ name, role }) =>
      handedOut.filter((arm) => arm.role === role).map((arm) => readied({ ...arm, place: name })),
    );
    return { ...vehicle, mph: inTurn(speeds, i) ?? 0, arms: [...vehicle.arms, ...carried] };
  });
  return { ...fight, vehicles };
}

/** `?cars=katydid,roan&mph=30&gunner-carries=crossbow`. The keys are in docs/links.md. */
export const SET_UP_LINK = carsLink(STOCK_DESIGNS, MOST_VEHICLES, fightFrom, [
  'mph',
  'driver-carries',
  'gunner-carries',
]);
