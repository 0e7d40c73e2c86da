import type { JSX } from 'preact';
import { fullDiceText } from '@/core/dice';
import { dollars, figure, signed } from '@/core/format';
import type { Choices } from '@/core/switches';
import { PERSON } from '@/games/car-wars/rules/people';
import { TickBoxes, Stats } from '@/ui/garage/Printout';
import { billOf } from '../../rules/design/bill';
import { DIRECTIONS, HIT_ORDER, partName, type Direction } from '../../rules/combat/damage';
import type { Design } from '../../rules/design/design';
import { FRAMES } from '../../rules/design/frames';
import { HANDLING_CLASS } from '../../rules/movement/handling';
import { MOUNTS } from '../../rules/design/mounts';
import { performanceOf } from '../../rules/design/performance';
import { capacity, PLANTS } from '../../rules/design/plants';
import { gunsOf } from '../../rules/fight/suit-in-play';
import { undamaged } from '../../rules/fight/suit-up';

/** The printed record sheet. */
export function SuitPrintout({ design, choices }: { design: Design; choices: Choices }): JSX.Element {
  const { cost, weightLb, topMph, reverseMph, accelerationMph } = performanceOf(design, choices);
  const plant = PLANTS[design.plant];
  const whole = undamaged(design);
  const stats = {
    'Top speed': `${topMph} mph`,
    Acceleration: `${accelerationMph} mph`,
    Backward: `${reverseMph} mph`,
    'Handling class': figure(HANDLING_CLASS.usual),
    'To be hit': signed(FRAMES[design.frame].toBeHit),
    Weight: `${figure(weightLb)} lb`,
    Cost: dollars(cost),
  };
  return (
    <>
      <Stats of={stats} />
      <h3>Suit</h3>
      <TickBoxes label="Armor" count={design.armor} />
      <TickBoxes label="Operator DP" count={PERSON.damagePoints} />
      <TickBoxes label="Plant DP" count={plant.dp} />
      <TickBoxes label="Power units" count={capacity(plant)} />
      {gunsOf(design).map(({ mount, name, toHit, damage, magazine, powerPerShot }) => (
        <>
          <h3>
            {MOUNTS[mount].name}: {name}
          </h3>
          <p>
            {[
              toHit && `To hit ${toHit}`,
              damage?.count && `Damage ${fullDiceText(damage)}`,
              powerPerShot && `${powerPerShot} PU a shot`,
              MOUNTS[mount].arc,
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <TickBoxes label="DP" count={whole[mount] ?? 0} />
          {magazine > 0 && <TickBoxes label="Shots" count={magazine} />}
        </>
      ))}
      <h3>Order of damage</h3>
      {(Object.keys(HIT_ORDER) as Direction[]).map((direction) => (
        <p>
          <b>{DIRECTIONS[direction]}:</b>{' '}
          {HIT_ORDER[direction]
            .filter((part) => part in whole)
            .map(partName)
            .join(' → ')}
        </p>
      ))}
      <h3>Equipment</h3>
      <p>
        {billOf(design, choices)
          .map(({ label }) => label)
          .join('; ')}
        .
      </p>
    </>
  );
}
