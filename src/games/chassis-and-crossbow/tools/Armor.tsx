import type { ComponentChildren, JSX } from 'preact';
import { rollDice } from '@/browser/roll';
import { d6 } from '@/core/dice';
import { choiceField, flagField, numberField, type ChoiceField } from '@/core/fields';
import { counted } from '@/core/format';
import type { Values } from '@/core/link';
import { chanceOf, percentText } from '@/core/odds';
import { note } from '@/core/steps';
import { chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { Choice, Select } from '@/ui/controls/Choice';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { usePreset } from '@/ui/tracker/use-preset';
import { armorHit, armorOdds, BLOWS, doesHarm, SKIN_AND_ARMOR } from '../rules/armor';
import { damageText } from '../rules/damage';
import { facesOf, hasSkin } from '../rules/design';
import { GAME, weaponOptions } from './options';
import { useVehicles } from './use-vehicles';

const PIPS = ['1', '2', '3', '4', '5', '6'].map((value) => ({ value, label: value }));
const dieField = (label: string): ChoiceField =>
  choiceField<string>({ label, options: [{ value: '', label: 'Not rolled' }, ...PIPS], default: '' });

const TOOL = {
  game: GAME,
  id: 'armor',
  switches: [SKIN_AND_ARMOR],
  fields: {
    weapon: choiceField({ label: 'Weapon', options: weaponOptions(BLOWS), default: 'av-crossbow' }),
    armor: numberField({ label: 'Armor on that face', default: 4, min: 0, max: 999 }),
    skin: flagField('Has a car’s skin', true),
    'die-1': dieField('First damage die'),
    'die-2': dieField('Second damage die'),
    'die-3': dieField('Third damage die'),
    breach: dieField('The referee’s die'),
  },
};
type ArmorValues = Values<typeof TOOL.fields>;

const DAMAGE_DICE = ['die-1', 'die-2', 'die-3'] as const;
const UNROLLED = { 'die-1': '', 'die-2': '', 'die-3': '', breach: '' };

interface Props {
  readonly preset?: Partial<ArmorValues> & Pick<ArmorValues, 'armor' | 'skin'>;
  /** A tracker's buttons. `settled` is given once every die that matters is in. */
  readonly actions?: (
    values: ArmorValues,
    settled?: { readonly lost: number; readonly harm: number },
  ) => ComponentChildren;
}

export default function Armor({ preset, actions }: Props): JSX.Element {
  const tool = usePreset(TOOL, preset);
  const { values, bind } = tool;
  const weapon = BLOWS[values.weapon];
  const plating = { points: values.armor, hasSkin: values.skin };
  const reading = tool.reading(SKIN_AND_ARMOR);
  const keys = DAMAGE_DICE.slice(0, weapon.damage.dice.count);
  const faces = keys.map((key) => Number(values[key]));
  const hit = faces.every(Boolean) ? armorHit(weapon, faces, plating, reading) : undefined;
  const through = hit?.through.value ?? 0;
  const isHarmless = !!values.breach && !doesHarm(Number(values.breach));
  const odds = armorOdds(weapon, plating, reading);
  const amounts = [...odds.through.keys()].toSorted((a, b) => a - b);
  const stopping = armorHit(
    weapon,
    keys.map(() => 1),
    plating,
    reading,
  ).through.steps.filter(({ kind }) => kind === 'add' || kind === 'times');
  const targets = useVehicles().flatMap(({ name, design }) =>
    facesOf(design).map((face) => ({
      group: name,
      label: `${name}, ${face}`,
      values: { armor: design.armor[face], skin: hasSkin(design, face) },
    })),
  );
  const roll = (): void => {
    const rolled = rollDice(d6(keys.length + 1)).faces;
    tool.set(Object.fromEntries([...keys, 'breach'].map((key, i) => [key, String(rolled[i])])));
  };
  const fate = values.breach ? 'it does harm' : 'harms on a 3–6';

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
          note(
            `${weapon.name} ${damageText(weapon.damage)}`,
            weapon.base ? 'rule:car-wars/weapons' : 'rule:hand-weapons',
          ),
          ...stopping,
        ]),
        ...(weapon.isBurst && through > 0 && !isHarmless
          ? [note('If it reaches the crew, the burst hits the rest', 'rule:bursts-inside')]
          : []),
        ...(values.weapon === 'molotov' && through > 0 && !isHarmless
          ? [note('+4 for fire on engine or tank', 'rule:molotov')]
          : []),
      ]}
      actions={actions?.(
        values,
        hit && (!through || values.breach) ? { lost: hit.lost, harm: isHarmless ? 0 : through } : undefined,
      )}
      below={
        <>
          <Outputs
            of={[
              { name: 'chance', label: 'Gets through', value: percentText(odds.breach) },
              { name: 'harm-chance', label: 'And does harm', value: percentText(odds.harm) },
              { name: 'wear-chance', label: 'Strips armor', value: percentText(odds.wear) },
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
      <Select {...bind('weapon')} onChange={(chosen) => tool.set({ weapon: chosen, ...UNROLLED })} />
      {!preset && <FillFrom tool={tool} label="Target and face" from={targets} />}
      {!preset && <NumberInput {...bind('armor')} />}
      {!preset && <Flag {...bind('skin')} />}
      {keys.map((key) => (
        <Choice key={key} {...bind(key)} options={PIPS} label={keys.length === 1 ? 'Damage die' : undefined} />
      ))}
      {through > 0 && <Choice {...bind('breach')} options={PIPS} />}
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
