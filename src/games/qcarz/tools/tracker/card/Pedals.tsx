import type { JSX } from 'preact';
import { signed } from '@/core/format';
import { Counter } from '@/ui/tracker/Counter';
import type { Car } from '../../../rules/fight/fight';
import { pressPedal, setSpeed } from '../../../rules/fight/pedals';
import { acceleration, afterChange, afterSafeBraking, safeBraking } from '../../../rules/fight/speed';
import { changeLane } from '../../../rules/road/lane-changes';
import type { Heading } from '../../../rules/road/road';
import { FASTEST_MPH } from '../limits';
import type { FightHost } from '../opened';

const NUDGES = [-5, -1, 1, 5];

const pedal = (name: string, small: string, text: string, onClick: () => void): JSX.Element => (
  <button type="button" class="pedal" data-repeats="pedal" aria-label={name} onClick={onClick}>
    {small && <small>{small} </small>}
    {text}
  </button>
);

/** A driver's buttons and speed box, for the card to lay out. */
export function pedalsOf(
  car: Car,
  host: FightHost,
  heading: Heading | undefined,
): Record<'brake' | 'throttle' | 'nudges' | 'lanes' | 'speed', JSX.Element | JSX.Element[]> {
  const drive = (mphOf: (latest: Car) => number) => (): void => host.change(pressPedal(car.id, mphOf));
  const [less, more] = [signed(-safeBraking(car)), signed(acceleration(car))];
  const flatOut = (latest: Car): number => afterChange(latest, acceleration(latest) * (latest.mph < 0 ? -1 : 1));
  // The arrow is the way that it moves on the strip.
  const lane = (left: 1 | -1, way: string): JSX.Element =>
    pedal(`${way} lane`, way, left === heading ? '↑' : '↓', () => host.change(changeLane(car.id, left)));
  return {
    brake: pedal(`Safe brake ${less}`, 'Brake', less, drive(afterSafeBraking)),
    throttle: pedal(`Full throttle ${more}`, 'Throttle', more, drive(flatOut)),
    nudges: NUDGES.map((by) =>
      pedal(
        signed(by),
        '',
        signed(by),
        drive((latest) => afterChange(latest, by)),
      ),
    ),
    speed: (
      <Counter
        label="mph"
        owner={car.name}
        value={car.mph}
        min={-FASTEST_MPH}
        max={FASTEST_MPH}
        onChange={(mph) => host.change(setSpeed(car.id, mph))}
        isBare
      />
    ),
    lanes: [lane(1, 'Left'), lane(-1, 'Right')],
  };
}
