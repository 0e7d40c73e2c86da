import type { JSX } from 'preact';
import { figure, signed } from '@/core/format';
import { Counter } from '@/ui/tracker/Counter';
import type { Car } from '../../rules/fight/fight';
import {
  acceleration,
  afterChange,
  afterSafeBraking,
  roundOf,
  safeBraking,
  yardsThisRound,
} from '../../rules/fight/speed';
import { pressPedal, setSpeed } from '../../rules/fight/pedals';
import type { BrakingReading } from '../../rules/driving/hazards';
import { controlRating } from '../../rules/driving/table-one';
import { FASTEST_MPH } from './limits';
import { ArmorPlan } from './ArmorPlan';
import { crewLines, statusOf, weaponLines, type Line } from './car-status';
import type { FightHost } from './opened';

interface Props {
  readonly car: Car;
  readonly host: FightHost;
  readonly braking: BrakingReading;
}

const NUDGES = [-5, -1, 1, 5];
const SHEETS = { shoot: 'Shoot', ram: 'Ram', control: 'Control' } as const;

const printed = ({ text, isHurt }: Line): JSX.Element => <li class={isHurt ? 'hurt' : undefined}>{text}</li>;

export function CarCard({ car, host, braking }: Props): JSX.Element {
  const { id: carId, name, engines, tank } = car;
  const drive = (mphOf: (latest: Car) => number): void => host.change(pressPedal(carId, mphOf));
  const works = [...engines, ...(tank ? [{ ...tank, name: 'Tank' }] : [])];
  const statuses = statusOf(car, braking);
  const isArmed = car.weapons.length > 0 || car.nitrousShots > 0;
  const change = car.mph - car.startMph;
  return (
    <section class={`tracker-card car${car.isDestroyed ? ' destroyed' : ''}`} aria-label={name}>
      <header>
        <h2>
          <button type="button" aria-haspopup="dialog" onClick={() => host.open({ sheet: 'edit', carId })}>
            <span>{name}</span> <small>edit</small>
          </button>
        </h2>
        <p class="figures">
          <span>
            <b>{figure(yardsThisRound(car))}</b> yd{change !== 0 && <small> ({signed(change)} mph)</small>}
          </span>{' '}
          {car.size !== 'person' && (
            <span>
              Rating <b>{figure(controlRating(roundOf(car)).value)}</b>
            </span>
          )}
        </p>
        <Counter
          label="mph"
          owner={name}
          value={car.mph}
          min={-FASTEST_MPH}
          max={FASTEST_MPH}
          onChange={(mph) => host.change(setSpeed(carId, mph))}
          isBare
        />
      </header>
      <div class="pedals" data-repeats="pedal">
        <button
          type="button"
          aria-label={`Safe brake ${signed(-safeBraking(car))}`}
          onClick={() => drive(afterSafeBraking)}
        >
          <small>Brake </small>
          {signed(-safeBraking(car))}
        </button>
        {NUDGES.map((by) => (
          <button type="button" onClick={() => drive((latest) => afterChange(latest, by))}>
            {signed(by)}
          </button>
        ))}
        <button
          type="button"
          aria-label={`Full throttle ${signed(acceleration(car))}`}
          onClick={() => drive((latest) => afterChange(latest, acceleration(latest) * (latest.mph < 0 ? -1 : 1)))}
        >
          <small>Throttle </small>
          {signed(acceleration(car))}
        </button>
      </div>
      <ArmorPlan car={car} onHit={(spot) => host.open({ sheet: 'damage', carId, spot })} />
      <div class="insides">
        <ul>
          {works.length > 0 &&
            printed({
              text: works.map((each) => `${each.name} [${each.hits}]`).join(' · '),
              isHurt: works.some(({ hits, full }) => hits < full),
            })}
          {crewLines(car).map(printed)}
          {weaponLines(car).map(printed)}
        </ul>
        <div class="deeds">
          {(['shoot', 'ram', 'control'] as const).map(
            (sheet) =>
              (sheet === 'shoot' ? isArmed : car.size !== 'person') && (
                <button type="button" disabled={car.isDestroyed} onClick={() => host.open({ sheet, carId })}>
                  {SHEETS[sheet]}
                </button>
              ),
          )}
        </div>
      </div>
      {statuses.length > 0 && (
        <p class="statuses">
          {statuses.map((text) => (
            <span>{text} </span>
          ))}
        </p>
      )}
    </section>
  );
}
