import type { JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { rollDice } from '@/browser/roll';
import { counted } from '@/core/format';
import { CiteLink } from '@/ui/CiteLink';
import { ToolContext } from '@/ui/tool-context';
import { inMovingOrder } from '../../rules/fight/fight';
import {
  canAim,
  drop,
  fire,
  fireNitrous,
  shootersOf,
  shotFrom,
  startAiming,
  volleysOf,
} from '../../rules/fight/shooting';
import { FIREARMS, isFirearm } from '../../rules/combat/firearms';
import { TO_HIT_DICE, type Shot, type ToHit as Result } from '../../rules/combat/to-hit';
import ToHit from '../to-hit/ToHit';
import type { CarSheetProps } from './keeper';
import { TargetPicker, targetsFor } from './TargetPicker';

interface Aim extends Pick<Shot, 'side'> {
  readonly volley: string;
  readonly targetId?: number;
}

/** Each car's last shot is the best guess at its next, and the last range of all the best guess at the range. */
const lastAims = new Map<number, Aim>();
let lastYards = 20;

interface ResultProps {
  readonly count: number;
  readonly result: Result;
  readonly onHits: (hits: number, rolls?: readonly number[]) => void;
}

function ResultButtons({ count, result, onHits }: ResultProps): JSX.Element {
  const { hasAnswer } = useContext(ToolContext);
  const canHit = hasAnswer && result.chance.ways > 0n;
  const roll = (): void => {
    const rolls = Array.from({ length: count }, () => rollDice(TO_HIT_DICE).total);
    onHits(rolls.filter((total) => total <= result.needed.value).length, rolls);
  };
  return (
    <div class="result-buttons">
      <button type="button" disabled={!hasAnswer} onClick={() => onHits(0)}>
        Miss
      </button>
      {Array.from({ length: count }, (_, i) => (
        <button type="button" class="primary" disabled={!canHit} onClick={() => onHits(i + 1)}>
          {count > 1 ? counted(i + 1, 'hit') : 'Hit'}
        </button>
      ))}
      <button type="button" disabled={!canHit} onClick={roll}>
        Roll
      </button>
    </div>
  );
}

export default function ShootSheet({ fight, car, keeper }: CarSheetProps): JSX.Element {
  const last = lastAims.get(car.id);
  const targets = targetsFor(car, inMovingOrder(fight.cars));
  const volleys = volleysOf(car);
  const aimed = volleys.filter(({ id }) => isFirearm(id));
  const [picked, setPicked] = useState(last?.volley);
  const [targetId, setTargetId] = useState((targets.find(({ id }) => id === last?.targetId) ?? targets[0])?.id);
  const [shooterName, setShooterName] = useState<string>();
  // The calculator starts afresh for another weapon or target, but the cars have not moved.
  const position = useRef({ yards: lastYards, side: last?.side ?? 'front' });
  const volley = aimed.find(({ name }) => name === picked) ?? aimed[0];
  const shooters = shootersOf(car, volley && isFirearm(volley.id) && FIREARMS[volley.id].isHandHeld);
  const shooter = shooters.find(({ name }) => name === shooterName) ?? shooters[0];
  const known = volley && shotFrom(fight, car, { volley, shooter, target: targets.find(({ id }) => id === targetId) });

  const results = (shot: Shot, result: Result): JSX.Element | undefined =>
    volley && (
      <ResultButtons
        count={volley.count}
        result={result}
        onHits={(hits, rolls) => {
          lastAims.set(car.id, { volley: volley.name, targetId, side: shot.side });
          lastYards = shot.yards;
          keeper.actWith(car.id, (latest, firer) => fire(latest, firer, { volley, shot, targetId, hits, rolls }));
        }}
      />
    );

  return (
    <div class="shoot">
      <div class="buttons">
        {volleys.map((each) =>
          isFirearm(each.id) ? (
            <button type="button" aria-pressed={each === volley} onClick={() => setPicked(each.name)}>
              {each.name}
            </button>
          ) : (
            <button type="button" onClick={() => keeper.actWith(car.id, (latest, firer) => drop(latest, firer, each))}>
              Drop {each.name}
            </button>
          ),
        )}
        {car.nitrousShots > 0 && (
          <button type="button" onClick={() => keeper.actWith(car.id, (_, firer) => fireNitrous(firer))}>
            Nitrous ({car.nitrousShots})
          </button>
        )}
        {volley && car.aimRounds === null && shooters.some((person) => canAim(car, person)) && (
          <button type="button" onClick={() => keeper.actWith(car.id, (_, firer) => startAiming(firer))}>
            Aim
          </button>
        )}
        {volley && <TargetPicker among={targets} value={targetId} onChange={setTargetId} />}
        {volley && shooters.length > 1 && (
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
      {!volley && <p class="notice">No aimed weapon has both hits and ammunition left.</p>}
      {!shooter && <p class="notice">Nobody in the crew is able to fire.</p>}
      {car.motion !== 'driving' && (
        <p class="notice">
          No aimed weapon <CiteLink cite="ruling:skid-penalty">can fire</CiteLink> while the car is {car.motion}.
        </p>
      )}
      {known && (
        <ToHit
          key={JSON.stringify(known)}
          preset={{
            ...known,
            ...position.current,
            at: known.target,
            target: '',
            'target-mph': known.targetMph,
            'target-cf': known.targetCf,
            'own-mph': known.ownMph,
            police: known.policeBonus,
          }}
          actions={(shot, result) => {
            position.current = { yards: shot.yards, side: shot.side };
            return results(shot, result);
          }}
        />
      )}
    </div>
  );
}
