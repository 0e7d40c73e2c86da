import type { ComponentChildren, JSX } from 'preact';
import { diceText } from '@/core/dice';
import { choiceField, flagField, numberField, optionalNumberField, optionsFrom } from '@/core/fields';
import type { Values } from '@/core/link';
import { sum } from '@/core/round';
import { COLLISION_TYPES } from '@/games/car-wars/rules/collisions';
import { metalInCollision } from '@/games/car-wars/rules/metal-armor';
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
import { usePreset } from '@/ui/tracker/use-preset';
import { Working } from '@/ui/calculator/Working';
import { billOf } from '../rules/bill';
import { resolveCrash, struckFaces, type CrashResult } from '../rules/collision';
import { GAME } from './options';
import { useVehicles } from './use-vehicles';
import './tools.css';

const MPH = { unit: 'mph', min: 0, max: 300, nudge: 5 };
const LB = { unit: 'lb', min: 1, max: 100_000, nudge: 100 };
const POINTS = { default: 0, min: 0, max: 99 };

const TOOL = {
  game: GAME,
  id: 'collision',
  fields: {
    type: choiceField({ label: 'A strikes B', options: optionsFrom(COLLISION_TYPES), default: 'head-on' }),
    opposed: flagField('Going opposite ways'),
    'a-mph': numberField({ label: 'A’s speed', default: 30, ...MPH }),
    'b-mph': numberField({ label: 'B’s speed', default: 20, ...MPH }),
    'a-lb': numberField({ label: 'A’s weight', default: 3700, ...LB }),
    'b-lb': numberField({ label: 'B’s weight', default: 2300, ...LB }),
    'a-armor': numberField({ label: 'A’s armor where struck', ...POINTS }),
    'b-armor': numberField({ label: 'B’s armor where struck', ...POINTS }),
    b: choiceField({
      label: 'B is',
      options: optionsFrom({ vehicle: 'A vehicle', pedestrian: 'A pedestrian', object: 'A fixed object' }),
      default: 'vehicle',
    }),
    'b-dp': numberField({ label: 'The object’s DP', default: 20, min: 1, max: 999 }),
    roll: optionalNumberField({ label: 'What the dice show', min: 0, max: 999 }),
  },
};
export type CollisionValues = Values<typeof TOOL.fields>;

interface Props {
  readonly preset?: Partial<CollisionValues>;
  /** A tracker's buttons. `faces` is what the dice show, once they are in. */
  readonly actions?: (values: CollisionValues, result: CrashResult, faces?: number) => ComponentChildren;
}

export default function Collision({ preset, actions }: Props): JSX.Element {
  const tool = usePreset(TOOL, preset);
  const { values, bind } = tool;
  const { type, roll } = values;
  const isVehicle = values.b === 'vehicle';
  const result = resolveCrash({
    type,
    isOpposed: values.opposed,
    aMph: values['a-mph'],
    aLb: values['a-lb'],
    struck: values.b,
    bMph: values['b-mph'],
    bLb: values['b-lb'],
    objectDamagePoints: values['b-dp'],
  });
  const { speed, dice, span, damage, after } = result;
  const [least, most] = span;
  const isPossible = roll !== null && roll >= least && roll <= most;
  const faces = dice.count ? (isPossible ? roll : undefined) : 0;
  const takes = (who: 'a' | 'b'): string =>
    [...new Set((faces === undefined ? span : [faces]).map((shown) => damage(shown)[who].value))].join('–');
  const toRoll = dice.count ? diceText(dice) : '0 dice';
  const vehicles = useVehicles();
  const fill = (who: 'a' | 'b'): JSX.Element => (
    <FillFrom
      tool={tool}
      label={`Vehicle ${who.toUpperCase()}`}
      from={vehicles.map(({ name, design, group }) => ({
        group,
        label: name,
        values: {
          [`${who}-lb`]: billOf(design).weightLb,
          [`${who}-armor`]: design.armor[struckFaces(type, values.opposed, 'left')[who]],
        },
      }))}
    />
  );

  const outcome = (who: 'a' | 'b'): JSX.Element => {
    const dealt = faces === undefined ? undefined : damage(faces)[who];
    const points = values[`${who}-armor`];
    const metal = dealt && !preset && (who === 'a' || isVehicle) && metalInCollision(points, dealt.value);
    const name = who.toUpperCase();
    return (
      <>
        {(metal || after) && (
          <Outputs
            of={[
              !!metal && { name: `${who}-through`, label: `Gets into ${name}`, value: metal.through.value },
              !!metal && { name: `${who}-armor-left`, label: 'Armor left', value: points - metal.lost },
              !!after && { name: `${who}-speed`, label: `${name}’s new speed`, value: after[who].mph, unit: 'mph' },
              !!after && { name: `${who}-hazard`, label: 'Hazard (D)', value: after[who].hazard },
            ]}
          />
        )}
        {dealt && (
          <Working
            label={`Damage to ${name}`}
            steps={[...dealt.steps, ...(metal && points ? metal.through.steps.slice(1) : [])]}
          />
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
      actions={actions?.(values, result, faces)}
      below={
        <>
          {outcome('a')}
          {outcome('b')}
          {!after && speed.value > 0 && (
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
      <div class="fields full">
        <NumberInput {...bind('a-mph')} />
        {values.b !== 'object' && <NumberInput {...bind('b-mph')} />}
      </div>
      <div class="fields full">
        <NumberInput {...bind('a-lb')} />
        {isVehicle && <NumberInput {...bind('b-lb')} />}
        {values.b === 'object' && <NumberInput {...bind('b-dp')} />}
      </div>
      <RollInput {...bind('roll')} dice={dice} read={(rolled) => sum(rolled.faces)} />
      {preset?.b !== 'vehicle' && <Select {...bind('b')} />}
      {roll !== null && faces === undefined && (
        <p class="problem" role="alert">
          What the dice show must be from {least} to {most} for {toRoll}, not {roll}.
        </p>
      )}
      {!preset && (
        <Group label="Vehicles and armor">
          <div class="fields full">
            {fill('a')}
            {isVehicle && fill('b')}
          </div>
          <NumberInput {...bind('a-armor')} />
          {isVehicle && <NumberInput {...bind('b-armor')} />}
        </Group>
      )}
    </Calculator>
  );
}
