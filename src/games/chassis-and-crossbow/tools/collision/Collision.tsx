import type { JSX } from 'preact';
import { diceText } from '@/core/dice';
import { sum } from '@/core/round';
import { COLLISION_TYPES } from '@/games/car-wars/rules/collisions';
import { statusAfter } from '@/games/car-wars/rules/control';
import { Calculator } from '@/ui/calculator/Calculator';
import { Choice, Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { harmOf } from '../../rules/armor';
import { plateOn, platesOf } from '../../rules/bill';
import { resolveCrash, shownBy, struckFaces, type Who } from '../../rules/collision';
import { HANDLING_CLASS, hasRollCage } from '../../rules/bodywork';
import type { RolledCrash } from '../../rules/fight/ramming';
import { STOCK_DESIGNS, weightOf } from '../../rules/samples';
import { DieButtons } from '../DieButtons';
import { useVehicles } from '../use-vehicles';
import { COLLISION, crashFrom, metalFrom } from './collision-fields';
import '../tools.css';

export default function Collision(props: CalculatorProps<typeof COLLISION.fields, RolledCrash>): JSX.Element {
  const tool = useTool(COLLISION, props);
  const { values, bind } = tool;
  const { type, roll } = values;
  // A tracker knows the armor itself, and asks for the referee's dice afterward.
  const isAlone = !props.onResult;
  const hasTwoCards = !isAlone && props.preset?.b === 'vehicle';
  const isVehicle = values.b === 'vehicle';
  const crash = crashFrom(values);
  const result = resolveCrash(crash);
  const { speed, dice, span, damage, after } = result;
  const faces = shownBy(result, roll);
  // Until the dice are in, each answer is the span from their lowest to their highest.
  const rolls = faces === undefined ? span : [faces];
  const spanText = (figures: readonly number[]): string => [...new Set(figures.toSorted((x, y) => x - y))].join('–');
  const takes = (who: Who): string => spanText(rolls.map((shown) => damage(shown)[who].value));
  const pushed = after(span[0])?.pushed;
  const toRoll = dice.count ? diceText(dice) : '0 dice';
  const vehicles = useVehicles(STOCK_DESIGNS);
  const fill = (who: Who): JSX.Element => (
    <FillFrom
      tool={tool}
      label={`Vehicle ${who.toUpperCase()}`}
      varies={{ key: `${who}-armor`, by: struckFaces(crash)[who] }}
      from={vehicles.flatMap(({ name, design, group }) => {
        const plates = platesOf(design);
        const struck = [plateOn(plates, struckFaces(crash)[who]), ...plates.filter(({ face }) => face === 'sidecar')];
        return struck.map(({ face, points }) => ({
          group,
          label: face === 'sidecar' ? `${name}, sidecar` : name,
          values: { [`${who}-lb`]: weightOf(design), [`${who}-armor`]: points, [`${who}-cage`]: hasRollCage(design) },
        }));
      })}
    />
  );

  const outcome = (who: Who): JSX.Element => {
    const dealt = faces === undefined ? undefined : damage(faces)[who];
    const points = values[`${who}-armor`];
    const metal = isAlone && metalFrom(values, who);
    const harm = metal && metal.through.value ? harmOf(metal.through.value, values[`${who}-breach`]) : undefined;
    const name = who.toUpperCase();
    const jolts = rolls.flatMap((shown) => after(shown)?.[who] ?? []);
    const [jolt] = jolts;
    const mph = crash[`${who}Mph`];
    return (
      <>
        {(metal || jolt) && (
          <Outputs
            of={[
              !!metal && { name: `${who}-through`, label: `Gets into ${name}`, value: metal.through.value },
              harm !== undefined && { name: `${who}-harm`, label: 'Does harm', value: harm },
              !!metal && { name: `${who}-armor-left`, label: 'Armor left', value: points - metal.lost },
              !!jolt && {
                name: `${who}-speed`,
                label: `${name}’s new speed`,
                value: spanText(jolts.map((each) => each.mph)),
                unit: 'mph',
              },
              !!jolt && {
                name: `${who}-hazard`,
                label: 'Hazard (D)',
                value: spanText(jolts.map(({ hazard }) => hazard)),
              },
            ]}
          />
        )}
        {dealt && (
          <Working
            label={`Damage to ${name}`}
            steps={[...dealt.steps, ...(metal ? metal.through.steps.slice(points ? 1 : 2) : [])]}
          />
        )}
        {isAlone && dealt && jolt && mph > 0 && (
          <p>
            <CiteLink
              cite={`tool:control?cause=hazard&mph=${mph}&difficulty=${jolt.hazard}&status=${statusAfter(HANDLING_CLASS.usual, jolt.hazard).value}`}
            >
              {name}’s control roll
            </CiteLink>
            , if its handling was {HANDLING_CLASS.usual}.
          </p>
        )}
      </>
    );
  };

  return (
    <Calculator
      tool={tool}
      line={`${COLLISION_TYPES[type]} at ${speed.value} mph, ${toRoll}: A takes ${takes('a')}, B takes ${takes('b')}, before armor`}
      answer={
        <>
          <p class="headline">
            A takes <Output name="a-takes" value={takes('a')} />, B {faces !== undefined && 'takes '}
            <Output name="b-takes" value={takes('b')} />
          </p>
          <p>
            <Output name="closing" value={speed.value} /> mph · roll <Output name="dice" value={toRoll} /> · before
            armor
          </p>
        </>
      }
      steps={speed.steps}
      refusal={result.refusal}
      onResult={props.onResult}
      offers={[{ label: 'Apply', result: faces === undefined ? undefined : { crash, shown: faces } }]}
      waitingFor={faces === undefined && `Roll ${toRoll}.`}
      below={
        <>
          {outcome('a')}
          {outcome('b')}
          {pushed && (
            <p>
              {pushed.toUpperCase()} is <CiteLink cite="rule:car-wars/collisions">pushed out of the way</CiteLink>.
            </p>
          )}
          {!isVehicle && (
            <p class="source">
              The book gives no figure for A’s speed after{' '}
              {values.b === 'object' ? (
                <CiteLink cite="ruling:car-wars/broken-object">breaking through</CiteLink>
              ) : (
                <CiteLink cite="ruling:car-wars/hitting-a-pedestrian">hitting a pedestrian</CiteLink>
              )}
              , so that is our ruling.
            </p>
          )}
          {!after(span[0]) && (
            <p class="notice">
              Our part of the <CiteLink cite="rule:car-wars/collisions">table for new speeds</CiteLink> covers only
              vehicles of up to 12,000 lb. See pages 21–22 of Car Wars Classic.
            </p>
          )}
        </>
      }
    >
      <div class="one-row full">
        <Choice {...bind('type')} />
      </div>
      {type === 'sideswipe' && <Flag {...bind('opposed')} />}
      {(type === 'sideswipe' || type === 't-bone') && <Choice {...bind('side')} />}
      <div class="fields full">
        <NumberInput {...bind('a-mph')} />
        {values.b !== 'object' && <NumberInput {...bind('b-mph')} />}
      </div>
      {!hasTwoCards && (
        <div class="fields full">
          <NumberInput {...bind('a-lb')} />
          {isVehicle && <NumberInput {...bind('b-lb')} />}
          {values.b === 'object' && <NumberInput {...bind('b-dp')} />}
        </div>
      )}
      <RollInput {...bind('roll')} dice={dice} read={(rolled) => sum(rolled.faces)} />
      {!hasTwoCards && <Select {...bind('b')} />}
      {roll !== null && faces === undefined && (
        <p class="problem" role="alert">
          What the dice show must be from {span.join(' to ')} for {toRoll}, not {roll}.
        </p>
      )}
      {isAlone && (
        <Group label="Vehicles and armor">
          <div class="fields full">
            {fill('a')}
            {isVehicle && fill('b')}
          </div>
          <NumberInput {...bind('a-armor')} label={`A’s ${struckFaces(crash).a} armor`} />
          {isVehicle && <NumberInput {...bind('b-armor')} label={`B’s ${struckFaces(crash).b} armor`} />}
          <Flag {...bind('a-cage')} />
          {isVehicle && <Flag {...bind('b-cage')} />}
        </Group>
      )}
      {(['a', 'b'] as const).map(
        (who) =>
          isAlone && !!metalFrom(values, who)?.through.value && <DieButtons key={who} {...bind(`${who}-breach`)} />,
      )}
    </Calculator>
  );
}
