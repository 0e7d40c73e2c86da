import type { JSX } from 'preact';
import { diceText, highestTotal, lowestTotal } from '@/core/dice';
import { figure } from '@/core/format';
import { Calculator } from '@/ui/calculator/Calculator';
import { Choice } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Asking } from '@/ui/calculator/Asking';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import {
  closingSpeed,
  collisionDice,
  IMPACTS,
  isPossibleTotal,
  OVERRUN,
  overrunner,
  PARTIES,
  partyName,
  SPIKES,
  usesSpikes,
  whyNoCollision,
  type Party,
} from '../../rules/driving/collisions';
import { outlookOf } from '../../rules/fight/collision-outlook';
import type { Ram } from '../../rules/fight/ramming';
import { VehicleSelect } from '../VehicleSelect';
import { COLLISION, crashOf, spikesKey, type CollisionFields } from './collision-inputs';
import { CollisionAnswer } from './CollisionAnswer';
import { takesText } from './ending-text';
import './collision.css';

const ONE_DIE = { ...SPIKES.dice, plus: 0 };

export default function Collision(props: CalculatorProps<CollisionFields, Ram>): JSX.Element {
  const tool = useTool(COLLISION, props);
  const { values } = tool;
  const crash = crashOf(values, !!props.onResult);
  const { collision } = crash;
  const named = (text: string): string =>
    text.replace(/\b[AB]\b/g, (letter) => partyName(collision, letter === 'A' ? 'a' : 'b'));
  const bind: typeof tool.bind = (key) => ({ ...tool.bind(key), label: named(COLLISION.fields[key].label) });
  const { endings, settled, progress } = outlookOf(crash, tool.choices);
  const closing = closingSpeed(collision);
  const dice = collisionDice(collision);
  const isObject = values['b-is'] !== 'vehicle';
  const heavy = overrunner(collision);
  const takes = named(`A takes ${takesText(endings, 'a')}, B takes ${takesText(endings, 'b')}`);

  const vehicle = (party: Party): JSX.Element => (
    <>
      {!props.onResult && <VehicleSelect {...bind(party)} />}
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
      answer={<CollisionAnswer collision={collision} endings={endings} />}
      refusal={whyNoCollision(collision)}
      onResult={props.onResult}
      offers={[{ label: 'Apply', result: settled }]}
      waitingFor={!settled && 'Enter or roll each die above.'}
      below={
        <>
          <Working label="Closing speed" steps={closing.steps} />
          {PARTIES.map((party) => (
            <Working
              label={`${partyName(collision, party)} takes${settled ? '' : ', at most'}`}
              steps={endings.at(-1)?.takes[party].steps ?? []}
            />
          ))}
          <p class="source">
            The <CiteLink cite="rule:hazards">hazard</CiteLink> counts this collision alone. Only for a vehicle that is
            named does it follow <CiteLink cite="rule:collisions#where-the-damage-goes">where the damage goes</CiteLink>
            .
          </p>
        </>
      }
    >
      <Choice {...bind('type')} />
      {IMPACTS[values.type][isObject ? 'a' : 'b'] === 'left' && (
        <Choice {...bind('flank')} label={named(`${isObject ? 'A' : 'B'}’s side that makes contact`)} />
      )}
      {values.type === 'sideswipe' && !isObject && <Flag {...bind('opposed')} />}
      <RollInput {...bind('roll')} dice={dice} />
      {PARTIES.map(
        (party) => usesSpikes(collision, party) && <RollInput {...bind(`${party}-spike-roll`)} dice={ONE_DIE} />,
      )}
      {heavy && <RollInput {...bind('overrun-roll')} dice={ONE_DIE} />}
      {values.roll !== null && !isPossibleTotal(collision, values.roll) && (
        <p class="problem" role="alert">
          Dice total {values.roll} is left out:{' '}
          {dice.count ? `${diceText(dice)} makes ${lowestTotal(dice)} to ${highestTotal(dice)}` : 'no dice are rolled'}.
        </p>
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
          {named(heavy === 'a' ? 'A rolls right over B.' : 'B rolls right over A.')}
        </p>
      )}
      {progress && !props.onResult && !whyNoCollision(collision) && (crash.vehicles.a || crash.vehicles.b) && (
        <Asking {...bind('rolls')} progress={progress} />
      )}
      <div class="parties full">
        <div class="party">{vehicle('a')}</div>
        <div class="party">
          {isObject ? values['b-is'] === 'object' && <NumberInput {...bind('b-hits')} /> : vehicle('b')}
        </div>
      </div>
      {!props.preset?.b && <Choice {...bind('b-is')} />}
    </Calculator>
  );
}
