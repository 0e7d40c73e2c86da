import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { d6 } from '@/core/dice';
import { counted } from '@/core/format';
import { chanceOf, totals } from '@/core/odds';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Picker } from '@/ui/controls/Picker';
import { RollInput } from '@/ui/controls/RollInput';
import { ResultButton } from '@/ui/tracker/ResultButton';
import { useTool } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { DEFENCE_DICE } from '../rules/armour';
import type { Card } from '../rules/card';
import { harmText, isPart, isSettled, type Outcome } from '../rules/hit';
import { allLocations, LOCATION_NAMES, locationOf } from '../rules/locations';
import { LOWEST_SUCCESS, SUCCESS } from '../rules/successes';
import { CarSides } from './CarSides';
import { DAMAGE, outcomeOf, targetValues, type DamageValues } from './damage-fields';
import { SuccessInput, SuccessOdds } from './Successes';
import { useCars } from './use-cars';

const harmLines = (outcome: Outcome): string[] =>
  outcome.harms.map((harm) => `${LOCATION_NAMES[harm.location]}: ${harmText(harm, outcome)}.`);

export const damageLine = (outcome: Outcome): string =>
  [`armor left ${outcome.armourLeft.value}, hazard ${outcome.hazard.value}.`, ...harmLines(outcome)].join(' ');

function verdict(outcome: Outcome): string {
  if (outcome.inside.value === 0) return 'Nothing gets inside.';
  if (outcome.harms.length > 1) return 'Every location is hit: see below.';
  return harmLines(outcome)[0] ?? 'Roll the location die.';
}

interface Props {
  readonly preset?: Partial<DamageValues>;
  readonly onApply?: (outcome: Outcome) => void;
  /** Further questions that the tracker has about the outcome. */
  readonly ask?: (outcome: Outcome) => ComponentChildren;
}

export default function Damage({ preset, onApply, ask }: Props): JSX.Element {
  const tool = useTool(DAMAGE, preset);
  const [car, setCar] = useState<Card>();
  const cars = useCars();
  const { values, bind } = tool;
  const { armour, attack, vehicle } = values;
  const outcome = outcomeOf(values);
  const { armourLeft, inside, hazard, harms } = outcome;
  const reading = tool.reading(SUCCESS);
  const isFired = attack === 'shot' || attack === 'rocket';
  const isDefended = isFired && armour > 0;
  const pickCar = (card: Card): void => {
    setCar(card);
    tool.set(targetValues(card, 'front'));
  };

  const answer = (
    <>
      <p class="headline">
        <Output name="armour-left" value={armourLeft.value} /> armor left ·{' '}
        <Output name="inside" value={inside.value} /> inside
      </p>
      <p>
        Hazard <Output name="hazard" value={hazard.value} />. {verdict(outcome)}
      </p>
    </>
  );

  const below = (
    <>
      <Working label="Damage inside" steps={inside.steps} />
      <Working label="Hazard" steps={hazard.steps} />
      {hazard.value > 0 && !preset && (
        <p>
          Next: <CiteLink cite="tool:drive">roll Driving</CiteLink>, with {hazard.value} as the hazard from a hit.
        </p>
      )}
      {outcome.needsLocationDie && (
        <Bars
          caption="Location"
          bars={allLocations(vehicle).map((location) =>
            chanceBar(
              LOCATION_NAMES[location],
              chanceOf(totals(d6(1)), (die) => locationOf(vehicle, die) === location),
              harms[0]?.location === location,
            ),
          )}
        />
      )}
      {isFired && (
        <SuccessOdds
          dice={values.dice}
          against={isDefended ? DEFENCE_DICE : 0}
          reading={reading}
          caption={`${counted(values.dice, 'damage die', 'damage dice')} against armor ${armour}`}
          outcome={(damage) => (damage > armour ? 'Gets inside' : damage ? 'Armor holds' : 'No damage')}
          rolled={values.damage}
        />
      )}
    </>
  );

  const apply = onApply && (
    <ResultButton disabled={!isSettled(outcome)} onClick={() => onApply(outcome)}>
      Apply
    </ResultButton>
  );

  return (
    <Calculator
      tool={tool}
      line={`Moros, ${values.damage} damage on armor ${armour}: ${damageLine(outcome)}`}
      answer={answer}
      steps={armourLeft.steps}
      below={below}
      actions={apply}
    >
      <NumberInput {...bind('damage')} label={isDefended ? undefined : 'Damage, undefended'} />
      {!preset && <NumberInput {...bind('armour')} />}
      <Select {...bind('attack')} />
      {!preset && <Select {...bind('vehicle')} />}
      {outcome.needsLocationDie && <RollInput {...bind('location')} dice={d6(1)} />}
      {harms.map(
        ({ location }) =>
          isPart(location) && (
            <SuccessInput key={location} {...bind(`${location}-defence`)} dice={DEFENCE_DICE} reading={reading} />
          ),
      )}
      {outcome.needsEngineDie && <RollInput {...bind('engine')} dice={d6(1)} />}
      {ask?.(outcome)}
      {harms.length > 1 && (
        <div class="notice" role="group" aria-label="Locations hit">
          {harmLines(outcome).map((line) => (
            <p>{line}</p>
          ))}
          {attack === 'collision' && <p>People and weapons away from the impact are spared.</p>}
        </div>
      )}
      {!preset && <NumberInput {...bind('handling')} />}
      {!preset && <Picker label="Fill in from a car" among={cars} onPick={({ card }) => pickCar(card)} />}
      {car && (
        <CarSides
          label={`${car.name}: the side that is hit`}
          armour={car.armour}
          onPick={(side) => tool.set(targetValues(car, side))}
        />
      )}
      {isFired && LOWEST_SUCCESS[reading] !== null && <NumberInput {...bind('dice')} />}
      <Flag {...bind('wet')} />
    </Calculator>
  );
}
