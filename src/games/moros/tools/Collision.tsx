import type { JSX } from 'preact';
import { choiceField, flagField, optionalNumberField, optionsFrom } from '@/core/fields';
import { counted } from '@/core/format';
import { Calculator } from '@/ui/calculator/Calculator';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { ResultButton } from '@/ui/tracker/ResultButton';
import { useTool } from '@/ui/calculator/use-tool';
import { collide, COLLISION_DICE, collisionDamage, kmhPassedOn } from '../rules/collision';
import { SUCCESS } from '../rules/successes';
import { SLOPES } from '../rules/terrain';
import { kmhField, MOST_KMH, MOST_POINTS, successesField } from './fields';
import { SuccessInput, SuccessOdds } from './Successes';

const TOOL = {
  game: 'moros',
  id: 'collision',
  switches: [SUCCESS],
  fields: {
    kmh: kmhField('Impact speed', 60, 10),
    into: choiceField({
      label: 'Into',
      options: optionsFrom({
        obstacle: 'A vehicle or wall',
        streetlight: 'A streetlight',
        light: 'A light slope',
        medium: 'A medium slope',
        high: 'A high slope',
        extreme: 'An extreme slope',
      }),
      default: 'obstacle',
    }),
    heavier: flagField('Much heavier (car against bike)'),
    successes: successesField(`Successes on ${COLLISION_DICE}d`, COLLISION_DICE),
    'kmh-left': optionalNumberField({ label: 'Speed after hazard', unit: 'km/h', min: 0, max: MOST_KMH, nudge: 10 }),
  },
};

interface Props {
  readonly preset?: { readonly kmh: number };
  readonly onDamage?: (damage: number, isUnderside: boolean) => void;
}

export default function Collision({ preset, onDamage }: Props): JSX.Element {
  const tool = useTool(TOOL, preset);
  const { values, bind } = tool;
  const { into, successes, 'kmh-left': kmhLeft } = values;
  const collision = collide(values);
  const { dice, hits } = collision;
  const damage = collisionDamage(collision, successes ?? 0);
  const isRolled = successes !== null && dice > 0;
  const pool = { dice, reading: tool.reading(SUCCESS) };
  const slope = into === 'obstacle' || into === 'streetlight' ? undefined : SLOPES[into];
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
      {isRolled && !onDamage && (
        <p>
          Next:{' '}
          <CiteLink cite={`tool:damage?attack=collision&damage=${Math.min(MOST_POINTS, damage.value)}`}>
            take it through the armor
          </CiteLink>
          .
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

  const apply = onDamage && (
    <ResultButton disabled={!isRolled} onClick={() => onDamage(damage.value, !!slope)}>
      Take the damage
    </ResultButton>
  );
  const line = `Moros collision at ${values.kmh} km/h: ${dice ? `${dice} dice + ${counted(hits.value, 'hit')}${where}` : 'no damage'}.`;

  return (
    <Calculator
      tool={tool}
      line={line}
      answer={answer}
      steps={(isRolled ? damage : hits).steps}
      below={below}
      actions={apply}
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
