import type { JSX } from 'preact';
import { rollDice } from '@/browser/roll';
import { d6 } from '@/core/dice';
import { counted } from '@/core/format';
import { chanceOf, percentText } from '@/core/odds';
import { note } from '@/core/steps';
import { enemyFire } from '@/games/car-wars/rules/maneuvers';
import { chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { Select } from '@/ui/controls/Choice';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { armorHit, armorOdds, BLOWS, notesInside, SKIN_AND_ARMOR } from '../../rules/armor';
import { platesOf } from '../../rules/bill';
import { damageText } from '../../rules/damage';
import type { SettledHit } from '../../rules/fight/hits';
import { listingOf } from '../../rules/weapons';
import { DieButtons } from '../DieButtons';
import { STOCK_DESIGNS } from '../../rules/samples';
import { useVehicles } from '../use-vehicles';
import { ARMOR, diceKeys, hitFrom, settledFrom } from './armor-fields';

const UNROLLED = { 'die-1': null, 'die-2': null, 'die-3': null, breach: null };

export default function Armor(props: CalculatorProps<typeof ARMOR.fields, SettledHit>): JSX.Element {
  const tool = useTool(ARMOR, props);
  const { values, bind } = tool;
  const weapon = BLOWS[values.weapon];
  const plating = { points: values.armor, hasSkin: values.skin };
  const reading = tool.reading(SKIN_AND_ARMOR);
  const keys = diceKeys(values);
  const hit = hitFrom(values, tool.choices);
  const settled = settledFrom(values, tool.choices);
  const through = hit?.through.value ?? 0;
  const isHarmless = settled?.harm === 0;
  const odds = armorOdds(weapon, plating, reading);
  const amounts = [...odds.through.keys()].toSorted((a, b) => a - b);
  const stopping = armorHit(
    weapon,
    keys.map(() => 1),
    plating,
    reading,
  ).through.steps.filter(({ kind }) => kind === 'add' || kind === 'times');
  const targets = useVehicles(STOCK_DESIGNS).flatMap(({ name, design }) =>
    platesOf(design).map(({ face, points, hasSkin }) => ({
      group: name,
      label: `${name}, ${face}`,
      values: { armor: points, skin: hasSkin },
    })),
  );
  const roll = (): void => {
    const rolled = rollDice(d6(keys.length + 1)).faces;
    tool.set(Object.fromEntries([...keys, 'breach'].map((key, i) => [key, rolled[i]])));
  };
  const fate = settled ? 'it does harm' : 'harms on a 3–6';

  const answer = hit ? (
    <>
      <p class="headline">
        <Output name="through" value={through} /> gets through{through > 0 && isHarmless && ', harmlessly'}
      </p>
      <p>
        Armor loses <Output name="armor-lost" value={hit.lost} />, leaving{' '}
        <Output name="armor-left" value={plating.points - hit.lost} />
        {through > 0 && !isHarmless && ` · ${fate}`}
      </p>
    </>
  ) : (
    <>
      <p class="headline">{percentText(odds.breach)} to get through</p>
      <p>
        Damage {damageText(weapon.damage)} · at most {amounts.at(-1)} gets in
      </p>
    </>
  );
  const outcome = hit
    ? `${through} gets through and ${counted(hit.lost, 'point')} lost`
    : `${percentText(odds.breach)} to get through`;

  return (
    <Calculator
      tool={tool}
      line={`${weapon.name} against armor ${plating.points}: ${outcome}`}
      answer={answer}
      steps={[
        ...(hit?.through.steps ?? [
          note(`${weapon.name} ${damageText(weapon.damage)}`, listingOf(weapon)),
          ...stopping,
        ]),
        ...(hit && !isHarmless ? notesInside(values.weapon) : []),
      ]}
      onResult={props.onResult}
      offers={[{ label: 'Apply', result: settled }]}
      waitingFor={!settled && (hit ? 'Roll the referee’s die.' : 'Roll the damage.')}
      below={
        <>
          <Outputs
            of={[
              { name: 'chance', label: 'Gets through', value: percentText(odds.breach) },
              { name: 'harm-chance', label: 'And does harm', value: percentText(odds.harm) },
              { name: 'wear-chance', label: 'Strips armor', value: percentText(odds.wear) },
              !!hit && {
                name: 'hazard',
                label: <CiteLink cite="ruling:car-wars/fire-hazard">Hazard (D)</CiteLink>,
                value: enemyFire(hit.dealt).difficulty,
              },
            ]}
          />
          <Chart
            caption="Damage that gets through"
            along="Points"
            bars={amounts.map((amount) =>
              chanceBar(
                String(amount),
                chanceOf(odds.through, (each) => each === amount),
                !!hit && amount === through,
              ),
            )}
          />
        </>
      }
    >
      <Select {...bind('weapon')} />
      {!props.onResult && <FillFrom tool={tool} label="Target and face" from={targets} />}
      {!props.onResult && <NumberInput {...bind('armor')} />}
      {!props.onResult && <Flag {...bind('skin')} />}
      {keys.map((key) => (
        <DieButtons key={key} {...bind(key)} label={keys.length === 1 ? 'Damage die' : undefined} />
      ))}
      {through > 0 && <DieButtons {...bind('breach')} />}
      <div class="fields full">
        <button type="button" onClick={roll}>
          Roll the dice
        </button>
        <button type="button" onClick={() => tool.set(UNROLLED)}>
          Clear the dice
        </button>
      </div>
    </Calculator>
  );
}
