import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { flagField } from '@/core/fields';
import { figure } from '@/core/format';
import { controlNeeded, neededText, statusAfter } from '@/games/car-wars/rules/control';
import { BRAKING, hazard, maneuver, ROAD_HAZARDS, ROADS, STEERING, type Upset } from '@/games/car-wars/rules/maneuvers';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { Counter } from '@/ui/tracker/Counter';
import { Gear } from '@/ui/tracker/LiveCard';
import { difficultyFor, drive, whyNotMade } from '../../rules/fight/driving';
import { withVehicle } from '../../rules/fight/vehicle';
import { MOST, type CardProps } from './opened';

const REVERSING = flagField('In reverse');

/** Every maneuver and hazard as one button, which says beforehand what it would need. */
export function DriveSheet({ vehicle, host }: CardProps): JSX.Element {
  const { id, mph, handling, road = 0 } = vehicle;
  const [isReversing, setReversing] = useState(false);
  const [other, setOther] = useState(2);
  const button = (upset: Upset): JSX.Element => {
    const difficulty = difficultyFor(vehicle, upset, isReversing);
    const needed = controlNeeded(mph, statusAfter(handling, difficulty).value);
    return (
      <Gear
        name={upset.name}
        detail={`D${difficulty} · ${needed ? `needs ${neededText(needed)}` : 'safe'}`}
        onUse={() => host.finish(drive(id, upset, isReversing))}
      />
    );
  };
  const buttons = (upsets: readonly Upset[]): JSX.Element => (
    <div class="gear upsets">{upsets.filter((upset) => !whyNotMade(vehicle, upset)).map(button)}</div>
  );
  const otherManeuver = maneuver('Other maneuver', other);
  const whyNot = whyNotMade(vehicle, otherManeuver);
  return (
    <div class="drive-sheet">
      <p class={whyNot ? 'notice' : undefined}>{whyNot ?? `${figure(mph)} mph, handling ${figure(handling)}`}</p>
      {buttons([...STEERING, ...BRAKING])}
      {buttons(ROAD_HAZARDS)}
      <div class="counters">
        <Counter label="Other, D" min={1} max={MOST.difficulty} value={other} onChange={setOther} />
        <Counter
          label="Road adds, D"
          max={MOST.difficulty}
          value={road}
          onChange={(value) => host.edit((fight) => withVehicle(fight, id, { road: value }))}
        />
      </div>
      {buttons([otherManeuver, hazard('Other hazard', other)])}
      <Flag field={REVERSING} value={isReversing} onChange={setReversing} />
      <p class="source">
        <CiteLink cite="rule:car-wars/hazards#road-conditions">The road</CiteLink> counts until you change it.{' '}
        {ROADS.map(({ name, adds }) => `${name}: ${adds}.`).join(' ')} Hits, wounds, collisions and lost tires bring
        their own hazards.
      </p>
    </div>
  );
}
