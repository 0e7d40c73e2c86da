import type { ComponentChildren, JSX } from 'preact';
import { diceText, highestTotal, lowestTotal } from '@/core/dice';
import { figure } from '@/core/format';
import { Calculator } from '@/ui/calculator/Calculator';
import { Choice } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import {
  closingSpeed,
  HEAD_ON,
  IMPACTS,
  OVERRUN,
  overrunner,
  SPIKES,
  usesSpikes,
  type Party,
} from '../../rules/driving/collisions';
import { COLLISION, collisionOf, filledBy, spikesKey, type CollisionValues } from './collision-inputs';
import { isSettled, outcomeOf, type Extreme } from './collision-outcome';
import { CollisionAnswer, takesText } from './CollisionAnswer';
import { useVehicles } from '../use-vehicles';
import './collision.css';

interface Props {
  /** From the tracker, which has already chosen the vehicles. */
  readonly preset?: Partial<CollisionValues>;
  /** The tracker's way to take the result back. There is none until every die that matters is in. */
  readonly actions?: (values: CollisionValues, result: Extreme | undefined) => ComponentChildren;
}

const ONE_DIE = { ...SPIKES.dice, plus: 0 };

export default function Collision({ preset, actions }: Props): JSX.Element {
  const tool = useTool(COLLISION, preset);
  const vehicles = useVehicles();
  const { values, bind } = tool;
  const collision = collisionOf(values);
  const closing = closingSpeed(collision);
  const outcome = outcomeOf(values, tool.reading(HEAD_ON));
  const { dice, most } = outcome;
  const isObject = values['b-is'] !== 'vehicle';
  const heavy = overrunner(collision);
  const takes = `A takes ${takesText(outcome, 'a')}, B takes ${takesText(outcome, 'b')}`;
  const atMost = isSettled(outcome) ? '' : ', at most';

  const vehicle = (party: Party): JSX.Element => (
    <>
      {!preset && (
        <FillFrom
          tool={tool}
          label={`Vehicle ${party.toUpperCase()}`}
          from={vehicles.map((listed) => ({
            label: listed.vehicle.name,
            group: listed.group,
            values: filledBy(party, listed.vehicle),
          }))}
        />
      )}
      <NumberInput {...bind(`${party}-mph`)} />
      <NumberInput {...bind(`${party}-lb`)} />
      <Flag {...bind(`${party}-ramplate`)} />
      <Flag {...bind(`${party}-xlt`)} />
      <Flag {...bind(spikesKey(values, party))} />
      <Flag {...bind(`${party}-reverse`)} />
    </>
  );

  return (
    <Calculator
      tool={tool}
      line={`${IMPACTS[values.type].name} at ${figure(closing.value)} mph, ${diceText(dice)}: ${takes}`}
      answer={<CollisionAnswer outcome={outcome} closingMph={closing.value} isObject={isObject} />}
      actions={actions?.(values, isSettled(outcome) ? most : undefined)}
      below={
        <>
          <Working label="Closing speed" steps={closing.steps} />
          <Working label={`A takes${atMost}`} steps={most.takes.a.steps} />
          <Working label={`B takes${atMost}`} steps={most.takes.b.steps} />
          <p class="source">
            The <CiteLink cite="rule:hazards">hazard</CiteLink> counts the impact itself and this damage alone.{' '}
            <CiteLink cite="rule:collisions#where-the-damage-goes">Where the damage goes</CiteLink>.
          </p>
        </>
      }
    >
      <Choice {...bind('type')} />
      <RollInput {...bind('roll')} dice={dice} />
      {(['a', 'b'] as const).map(
        (party) => usesSpikes(collision, party) && <RollInput {...bind(`${party}-spike-roll`)} dice={ONE_DIE} />,
      )}
      {heavy && <RollInput {...bind('overrun-roll')} dice={ONE_DIE} />}
      {!outcome.isRollPossible && (
        <p class="problem" role="alert">
          Dice total {values.roll} is left out:{' '}
          {dice.count ? `${diceText(dice)} makes ${lowestTotal(dice)} to ${highestTotal(dice)}` : 'no dice are rolled'}.
        </p>
      )}
      {!isObject && values.type === 'rear' && values['b-mph'] > values['a-mph'] && (
        <p class="notice">B is the faster, so A cannot run into its back.</p>
      )}
      {(values['a-reverse'] || (values['b-reverse'] && !isObject)) && (
        <p class="notice">
          In reverse, a vehicle leads with its back. Pick Head-on for two that were moving toward each other, and
          Rear-end for two going the same way.
        </p>
      )}
      {heavy && (
        <p class="notice">
          <CiteLink cite="rule:collisions">{OVERRUN.ratio}:1 in weight</CiteLink>: on {OVERRUN.from} or more,{' '}
          {heavy.toUpperCase()} rolls right over {heavy === 'a' ? 'B' : 'A'}.
        </p>
      )}
      <div class="parties full">
        <div class="party">{vehicle('a')}</div>
        <div class="party">
          {isObject ? values['b-is'] === 'object' && <NumberInput {...bind('b-hits')} /> : vehicle('b')}
        </div>
      </div>
      <Choice {...bind('b-is')} />
    </Calculator>
  );
}
