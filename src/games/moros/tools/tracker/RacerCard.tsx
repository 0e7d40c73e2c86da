import type { JSX } from 'preact';
import { counted, figure } from '@/core/format';
import { Counter } from '@/ui/tracker/Counter';
import type { Host } from '@/ui/tracker/host';
import { Gear, LiveCard } from '@/ui/tracker/LiveCard';
import { tilesForward } from '../../rules/driving/curves';
import { weaponTrouble } from '../../rules/race/firing';
import { hazardToDriveOff } from '../../rules/race/next-second';
import type { Race, Racer } from '../../rules/race/race';
import { finishRepair, jobName, jobsOn } from '../../rules/race/repairs';
import { drop, supplyTrouble } from '../../rules/race/supplies';
import { woundsText } from '../../rules/race/wounds';
import { figuresOf, isEngineDead, isStalled, type Card } from '../../rules/vehicle/card';
import { SIDES } from '../../rules/vehicle/cars';
import { memberName, memberOf } from '../../rules/vehicle/crew';
import { UPGRADES } from '../../rules/vehicle/upgrades';
import { mountedName } from '../../rules/vehicle/weapons';
import { CarSides } from '../CarSides';
import { MOST_KMH } from '../fields';
import { editorOf, type Opened } from './opened';

function alertsOf(card: Card): (string | false)[] {
  const { tireDamage, topSpeedLostKmh, accelerationLost, timers, crew } = card;
  return [
    hazardToDriveOff(card) > 0 && `Hazard ${hazardToDriveOff(card)} to drive off`,
    !memberOf(crew, 'driver') && 'No driver',
    tireDamage > 0 && `Tires: ${tireDamage} damage`,
    topSpeedLostKmh > 0 && `Top speed −${topSpeedLostKmh} km/h`,
    accelerationLost > 0 && `Acceleration −${accelerationLost}`,
    isEngineDead(card)
      ? `Engine ${card.exploded ? 'exploded' : 'dead'}`
      : card.unreliable && (isStalled(card) ? 'Stalled' : 'Engine unreliable'),
    card.burning && 'Burning',
    timers.smoke > 0 && `Smoke for ${timers.smoke} s`,
    timers.flame > 0 && `Flame for ${timers.flame} s`,
    timers.restart > 0 && `Restart holds for ${timers.restart} s`,
    ...crew.map((member) => woundsText(member) && `${memberName(member)}: ${woundsText(member)}`),
  ];
}

interface Props {
  readonly racer: Racer;
  readonly host: Host<Race, Opened>;
}

export function RacerCard({ racer: { id, card }, host }: Props): JSX.Element {
  const { name, repair } = card;
  const { acceleration, cruiseKmh, curveHandling, impactHandling } = figuresOf(card);
  const jobs = jobsOn(card);
  const actions = {
    Drive: () => host.open({ id, sheet: 'drive' }),
    Collide: () => host.open({ id, sheet: 'collision' }),
  };
  const gear = (
    <>
      {card.weapons.map((each, place) => (
        <Gear
          name={mountedName(each.weapon, each.side)}
          detail={each.ammo === null ? 'no shots to count' : `${each.ammo} left`}
          trouble={weaponTrouble(each)}
          disabled={!!weaponTrouble(each)}
          onUse={() => host.open({ id, sheet: 'fire', place })}
        />
      ))}
      {card.supplies.map(({ id: upgrade, uses }) => (
        <Gear
          name={UPGRADES[upgrade].name}
          detail={`${uses} left`}
          trouble={supplyTrouble(card, upgrade)}
          disabled={!!supplyTrouble(card, upgrade)}
          onUse={() =>
            upgrade === 'nitroglycerine'
              ? host.open({ id, sheet: 'drive', nitro: true })
              : host.change(drop(id, upgrade))
          }
        />
      ))}
      {repair && (
        <Gear
          name="Finish the repair now"
          detail={`${jobName(card, repair)}: ${repair.secondsLeft} s to go`}
          onUse={() => host.change(finishRepair(id))}
        />
      )}
      {!repair && jobs.length > 0 && (
        <Gear name="Repair" detail={counted(jobs.length, 'job')} onUse={() => host.open({ id, sheet: 'repair' })} />
      )}
    </>
  );

  return (
    <LiveCard
      name={name}
      figures={Object.fromEntries(SIDES.map((side) => [side.charAt(0).toUpperCase(), card.armour[side]]))}
      marks={{ Driven: card.hasDriven, Fired: card.weapons.some(({ hasFired }) => hasFired) }}
      alerts={alertsOf(card)}
      speed={
        <Counter
          label="km/h"
          owner={name}
          value={card.kmh}
          max={MOST_KMH}
          // Drive changes the speed. With − and + as well, a second's change would be made twice.
          isBare
          onChange={(kmh) => editorOf(host, id)((latest) => ({ ...latest, kmh }))}
        />
      }
      actions={actions}
      quick={gear}
      more={{ Edit: () => host.open({ id, sheet: 'edit' }) }}
    >
      <p>
        <b>{counted(tilesForward(card.kmh), 'tile')}</b> a second · accel. {acceleration} · cruise {cruiseKmh}
        <br />
        Handling <b>{figure(curveHandling)}</b> in curves, <b>{figure(impactHandling)}</b> on impact
      </p>
      <CarSides
        label="Armor: tap the side that is hit"
        armour={card.armour}
        onPick={(side) => host.open({ id, sheet: 'hit', side })}
      />
    </LiveCard>
  );
}
