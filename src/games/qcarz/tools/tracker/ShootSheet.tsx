import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CiteLink } from '@/ui/CiteLink';
import { Opponent } from '@/ui/tracker/Opponent';
import { isFirearm } from '../../rules/combat/firearms';
import type { Shot, ShotResult } from '../../rules/combat/to-hit';
import { drop, fire, fireNitrous, startAiming, whyCannotFire } from '../../rules/fight/firing';
import { canAim, shootersFor, shotFrom, volleysOf } from '../../rules/fight/shooting';
import { shotPreset } from '../to-hit/shot-inputs';
import ToHit from '../to-hit/ToHit';
import { targetsFor, type CarSheetProps } from './opened';

interface Aim extends Pick<Shot, 'side'> {
  readonly volley: string;
  readonly targetId?: number;
}

/** Each car's last shot is the best guess at its next, and the last range of all the best guess at the range. */
const lastAims = new Map<number, Aim>();
let lastYards = 20;

export function ShootSheet({ state, car, host }: CarSheetProps): JSX.Element {
  const last = lastAims.get(car.id);
  const targets = targetsFor(car, state);
  const volleys = volleysOf(car);
  const aimed = volleys.filter(({ id }) => isFirearm(id));
  const [picked, setPicked] = useState(last?.volley);
  const [targetId, setTargetId] = useState((targets.find(({ id }) => id === last?.targetId) ?? targets[0])?.id);
  const [shooterName, setShooterName] = useState<string>();
  const target = targets.find(({ id }) => id === targetId);
  const volley = aimed.find(({ name }) => name === picked) ?? aimed[0];
  const shooters = shootersFor(car, volley);
  const shooter =
    shooters.find(({ name }) => name === shooterName) ??
    shooters.find(({ name }) => !car.firers.includes(name)) ??
    shooters[0];
  const refusal = whyCannotFire(car, volley) ?? (!volley && 'No aimed weapon has both hits and ammunition left.');
  const known = volley && !refusal && shotFrom(state, car, { volley, shooter, target });
  const isCrewOut = !!whyCannotFire(car);

  const apply = (result: ShotResult): void => {
    if (!volley) return;
    lastAims.set(car.id, { volley: volley.name, targetId, side: result.shot.side });
    lastYards = result.shot.yards;
    host.finish(fire(car.id, { ...result, volley, targetId, shooterName: shooter?.name }));
  };

  return (
    <>
      <div class="buttons sheet-lead">
        {volleys.map((each) =>
          isFirearm(each.id) ? (
            <button type="button" aria-pressed={each === volley} onClick={() => setPicked(each.name)}>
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
        {known && <Opponent label="Target" others={targets} chosen={target} onChange={(to) => setTargetId(to?.id)} />}
        {known && shooters.length > 1 && (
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
      {known && car.motion !== 'driving' && (
        <p class="notice">
          No aimed weapon <CiteLink cite="ruling:skid-penalty">can fire</CiteLink> while the car is {car.motion}.
        </p>
      )}
      {known && (
        <ToHit
          preset={shotPreset({ ...known, yards: lastYards, side: last?.side ?? 'front' })}
          linked={volley.count}
          onResult={apply}
        />
      )}
    </>
  );
}
