import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { Calculator } from '@/ui/calculator/Calculator';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { collide, collisionDamage, kmhPassedOn } from '../../rules/combat/collision';
import { SUCCESS } from '../../rules/successes';
import { SuccessInput, SuccessOdds } from '../Successes';
import { COLLISION, damageLink } from './collision-fields';

interface Crash {
  readonly damage: number;
  readonly isUnderside: boolean;
}

export default function Collision(props: CalculatorProps<typeof COLLISION.fields, Crash>): JSX.Element {
  const tool = useTool(COLLISION, props);
  const { values, bind } = tool;
  const { into, successes, 'kmh-left': kmhLeft } = values;
  const collision = collide(values);
  const { dice, hits, slope } = collision;
  const damage = collisionDamage(collision, successes ?? 0);
  const isRolled = successes !== null && dice > 0;
  const pool = { dice, reading: tool.reading(SUCCESS) };
  const lighter = into === 'obstacle' && values.heavier && collide({ ...values, heavier: false });
  const where = slope ? ' to the underside' : '';

  const answer = (
    <>
      <p class="headline">
        <Output name="dice" value={dice} /> dice + <Output name="hits" value={hits.value} />{' '}
        {hits.value === 1 ? 'hit' : 'hits'}
      </p>
      <p>
        {dice === 0 && 'No collision at this speed.'}
        {isRolled && <Output name="damage" value={damage.value} />}
        {dice > 0 && `${isRolled ? '' : `${hits.value} to ${hits.value + dice}`} damage${where}, with no defense roll.`}
        {lighter && ` The lighter party takes ${lighter.dice} dice + ${counted(lighter.hits.value, 'hit')}.`}
      </p>
    </>
  );

  const below = (
    <>
      {slope && (
        <Outputs
          of={[
            { name: 'collision-speed', label: 'Collision speed', value: collision.kmh, unit: 'km/h' },
            { name: 'slope-speed', label: 'Lost going up', value: slope.kmh, unit: 'km/h' },
            { name: 'jump', label: 'Jump from a sharp top', value: slope.jumpSeconds, unit: 's' },
          ]}
        />
      )}
      {into === 'obstacle' && kmhLeft !== null && (
        <Outputs
          of={[{ name: 'passed-on', label: 'Passes to the other vehicle', value: kmhPassedOn(kmhLeft), unit: 'km/h' }]}
        />
      )}
      {isRolled && !props.onResult && (
        <p>
          Next: <CiteLink cite={damageLink(damage.value)}>take it through the armor</CiteLink>.
        </p>
      )}
      {dice > 0 && (
        <SuccessOdds
          {...pool}
          caption="Damage"
          outcome={(rolled) => String(collisionDamage(collision, rolled).value)}
          rolled={successes}
        />
      )}
    </>
  );

  const line = `Moros collision at ${values.kmh} km/h: ${dice ? `${dice} dice + ${counted(hits.value, 'hit')}${where}` : 'no damage'}.`;

  return (
    <Calculator
      tool={tool}
      line={line}
      answer={answer}
      steps={(isRolled ? damage : hits).steps}
      below={below}
      onResult={props.onResult}
      offers={[
        { label: 'Take the damage', result: isRolled ? { damage: damage.value, isUnderside: !!slope } : undefined },
      ]}
      waitingFor={dice > 0 && !isRolled && 'Enter the successes.'}
    >
      <NumberInput {...bind('kmh')} />
      <Select {...bind('into')} />
      {into === 'obstacle' && <Flag {...bind('heavier')} />}
      {dice > 0 && <SuccessInput {...bind('successes')} {...pool} />}
      {into === 'obstacle' && <NumberInput {...bind('kmh-left')} />}
      {into === 'obstacle' && (
        <p class="source">
          Between moving vehicles, <CiteLink cite="ruling:collision-hits">use the closing speed</CiteLink>. A glancing
          blow counts as slower.
        </p>
      )}
    </Calculator>
  );
}
