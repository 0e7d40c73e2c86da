import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { readingOf } from '@/core/switches';
import { ToolContext } from '@/ui/tool-context';
import { useSpared } from '@/ui/tracker/Cards';
import { FIREARMS } from '../../../rules/combat/firearms';
import { AIMING, CALLED_SHOTS, toHit } from '../../../rules/combat/to-hit';
import type { Car } from '../../../rules/fight/fight';
import { targetInSight } from '../../../rules/road/targets';
import { aimOf, firing, lastTargetOf } from '../aiming';
import { FightContext, type FightHost } from '../opened';
import { tagsOf } from './view';

interface Props {
  readonly car: Car;
  readonly host: FightHost;
}

/** Shoot, with the likeliest shot's number on it, and that shot's Miss and Hit for a table that rolls its own dice. */
export default function QuickShot({ car, host }: Props): JSX.Element {
  const fight = useContext(FightContext);
  const { choices = {} } = useContext(ToolContext);
  const target = targetInSight(fight, car, lastTargetOf(car), useSpared(car.name));
  const aim = target && car.motion === 'driving' ? aimOf(fight, car, target) : {};
  const { shot, volley, shooter, sight } = aim;
  const isFree = volley && shooter && !car.firedLinks.includes(volley.link) && !car.firers.includes(shooter.name);
  const readings = { calledShots: readingOf(CALLED_SHOTS, choices), aiming: readingOf(AIMING, choices) };
  const result = shot && isFree && !sight?.blockers.length ? toHit(shot, readings) : undefined;
  const offered = shot && target && result && result.chance.ways > 0n && { shot, target, needed: result.needed.value };
  const open = (): void => host.open({ sheet: 'shoot', carId: car.id });
  const take = (hits: number): void => shot && volley && host.change(firing(car, aim, volley, { shot, hits }));
  return (
    <>
      <button
        type="button"
        class="action shot"
        aria-label={offered ? `Shoot: ${volley?.name} at ${offered.target.name}, ${offered.needed} or less` : undefined}
        onClick={open}
      >
        {offered ? (
          <>
            <small>
              {FIREARMS[offered.shot.weapon].code}→{tagsOf(fight.cars).get(offered.target.id)}
            </small>
            <span class="needed">
              {offered.needed}
              <span> or less</span>
            </span>
          </>
        ) : (
          'Shoot'
        )}
      </button>
      <button type="button" class="action" disabled={!offered} onClick={() => take(0)}>
        Miss
      </button>
      {/* Linked weapons roll apart, so the sheet asks how many hit. */}
      <button type="button" class="action" disabled={!offered} onClick={() => (volley?.count === 1 ? take(1) : open())}>
        Hit
      </button>
    </>
  );
}
