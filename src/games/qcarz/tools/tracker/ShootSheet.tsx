import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '@/core/format';
import { CiteLink } from '@/ui/CiteLink';
import { useSpared } from '@/ui/tracker/Cards';
import { Opponent } from '@/ui/tracker/Opponent';
import { isFirearm } from '../../rules/combat/firearms';
import { drop, fireNitrous, startAiming, whyCannotFire } from '../../rules/fight/firing';
import { canAim, shootersFor, volleysOf } from '../../rules/fight/shooting';
import { bears, nearestFirst, targetInSight } from '../../rules/road/targets';
import { shotPreset } from '../to-hit/shot-inputs';
import ToHit from '../to-hit/ToHit';
import { aimOf, firing, lastTargetOf } from './aiming';
import type { CarSheetProps } from './opened';

export function ShootSheet({ state, car, host }: CarSheetProps): JSX.Element {
  const targets = nearestFirst(state, car);
  const volleys = volleysOf(car);
  const [picked, setPicked] = useState<string>();
  const isSpared = useSpared(car.name);
  const [targetId, setTargetId] = useState(
    () => (targetInSight(state, car, lastTargetOf(car), isSpared) ?? targets[0])?.id,
  );
  const [shooterName, setShooterName] = useState<string>();
  const target = targets.find(({ id }) => id === targetId);
  const aim = aimOf(state, car, target, { volley: picked, shooter: shooterName });
  const { volley, shooter, sight, refusal, shot } = aim;
  const shooters = shootersFor(car, volley);
  const isCrewOut = !!whyCannotFire(car);
  const blockers = state.cars.filter(({ id }) => sight?.blockers.includes(id)).map(({ name }) => name);

  return (
    <>
      <div class="buttons sheet-lead">
        {volleys.map((each) =>
          isFirearm(each.id) ? (
            <button
              type="button"
              class={sight && !bears(each, sight.arc) ? 'out-of-arc' : undefined}
              aria-pressed={each.name === volley?.name}
              onClick={() => setPicked(each.name)}
            >
              {each.name}
            </button>
          ) : (
            <button type="button" disabled={isCrewOut} onClick={() => host.finish(drop(car.id, each))}>
              Drop {each.name}
            </button>
          ),
        )}
        {car.nitrousShots > 0 && (
          <button type="button" disabled={isCrewOut} onClick={() => host.finish(fireNitrous(car.id))}>
            Nitrous ({car.nitrousShots})
          </button>
        )}
        {volley && car.aimRounds === null && shooters.some((person) => canAim(car, person)) && (
          <button type="button" onClick={() => host.finish(startAiming(car.id))}>
            Aim
          </button>
        )}
        {shot && <Opponent label="Target" others={targets} chosen={target} onChange={(to) => setTargetId(to?.id)} />}
        {shot && shooters.length > 1 && (
          <select
            aria-label="Who fires"
            value={shooter?.name}
            onChange={({ currentTarget }) => setShooterName(currentTarget.value)}
          >
            {shooters.map(({ name }) => (
              <option value={name}>{name} fires</option>
            ))}
          </select>
        )}
      </div>
      {refusal && <p class="notice">{refusal}</p>}
      {shot && car.motion !== 'driving' && (
        <p class="notice">
          No aimed weapon <CiteLink cite="ruling:skid-penalty">can fire</CiteLink> while the car is {car.motion}.
        </p>
      )}
      {shot && volley && sight && (
        <p class={bears(volley, sight.arc) && !blockers.length ? 'sheet-lead' : 'notice'}>
          <CiteLink cite="ruling:road-positions">By our road</CiteLink>: {figure(sight.yards)} yd, in the {sight.arc}{' '}
          arc.
          {!bears(volley, sight.arc) && ` ${volley.name} does not bear.`}
          {blockers.length > 0 && ` In the way: ${blockers.join(', ')}.`}
        </p>
      )}
      {shot && volley && (
        <ToHit
          preset={shotPreset(shot)}
          linked={volley.count}
          onResult={(result) => host.finish(firing(car, aim, volley, result))}
        />
      )}
    </>
  );
}
