import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { d6 } from '@/core/dice';
import { counted } from '@/core/format';
import { chanceOf, totals } from '@/core/odds';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { Calculator } from '@/ui/calculator/Calculator';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Picker } from '@/ui/controls/Picker';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { armourVerdict, DEFENCE_DICE } from '../../rules/combat/armour';
import type { Card } from '../../rules/vehicle/card';
import {
  armourLine,
  harmLine,
  HIT_DIE_ORDERS,
  isFired,
  VACANCIES,
  type Hit,
  type Outcome,
} from '../../rules/combat/hit';
import { allLocations, LOCATION_NAMES, locationOf } from '../../rules/combat/locations';
import { SUCCESS } from '../../rules/successes';
import { CarSides } from '../CarSides';
import { DAMAGE, driveLink, hitOf, outcomeOf, targetValues } from './damage-fields';
import { SuccessInput, SuccessOdds } from '../Successes';
import { useCars } from '../use-cars';

const harmLines = (outcome: Outcome): string[] => outcome.harms.map((harm) => harmLine(harm, outcome));

function verdict(outcome: Outcome): string {
  if (outcome.inside.value === 0) return 'Nothing gets inside.';
  if (outcome.harms.length > 1) return 'Every location is hit: see below.';
  return harmLines(outcome)[0] ?? 'Roll the location die.';
}

export default function Damage(props: CalculatorProps<typeof DAMAGE.fields, Hit>): JSX.Element {
  const tool = useTool(DAMAGE, props);
  const isAlone = !props.onResult;
  const [car, setCar] = useState<Card>();
  const cars = useCars();
  const { values, bind } = tool;
  const { armour, attack, vehicle } = values;
  const outcome = outcomeOf(values);
  const { armourLeft, inside, hazard, harms, awaited } = outcome;
  const reading = tool.reading(SUCCESS);
  const isDefended = isFired(attack) && armour > 0;
  const toRoll = `Roll ${values.dice}d${isDefended ? ` against ${DEFENCE_DICE}d of defense` : ''}, and enter`;
  const pickCar = (card: Card): void => {
    setCar(card);
    tool.set(targetValues(card));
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
      {hazard.value > 0 && !awaited && isAlone && (
        <p>
          Next: <CiteLink cite={driveLink(values, outcome)}>roll Driving</CiteLink>, with {hazard.value} as the hazard
          from a hit.
        </p>
      )}
      {outcome.dice.includes('location') && (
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
    </>
  );

  return (
    <Calculator
      tool={tool}
      line={`Moros, ${values.damage} damage on armor ${armour}: ${[armourLine(outcome), ...harmLines(outcome)].join(' ')}`}
      answer={answer}
      steps={armourLeft.steps}
      below={below}
      refusal={values.damage === null && `${isFired(attack) ? toRoll : 'Enter'} the damage.`}
      onResult={props.onResult}
      offers={[{ label: 'Apply', result: hitOf(values) }]}
      waitingFor={awaited && `${HIT_DIE_ORDERS[awaited]}.`}
    >
      <NumberInput {...bind('damage')} label={isDefended ? undefined : 'Damage, undefended'} />
      {isAlone && <NumberInput {...bind('armour')} />}
      <Select {...bind('attack')} />
      {isFired(attack) && <NumberInput {...bind('dice')} />}
      {isAlone && <Select {...bind('vehicle')} />}
      {outcome.dice.map((die) =>
        die.endsWith('-defence') ? (
          <SuccessInput key={die} {...bind(die)} dice={DEFENCE_DICE} reading={reading} />
        ) : (
          <RollInput key={die} {...bind(die)} dice={d6(1)} />
        ),
      )}
      {harms.length > 1 && (
        <div class="notice" role="group" aria-label="Locations hit">
          {harmLines(outcome).map((line) => (
            <p>{line}</p>
          ))}
          {attack === 'collision' && <p>People and weapons away from the impact are spared.</p>}
        </div>
      )}
      {isAlone && <NumberInput {...bind('handling')} />}
      {isAlone && <Picker label="Fill in from a car" among={cars} onPick={({ card }) => pickCar(card)} />}
      {car && (
        <CarSides
          label={`${car.name}: the side that is hit`}
          armour={car.armour}
          onPick={(side) => tool.set({ armour: car.armour[side] })}
        />
      )}
      <Flag {...bind('wet')} />
      {isAlone && (
        <Folded label="Nothing there to hit">
          {VACANCIES.map((location) => (
            <Flag {...bind(`no-${location}`)} />
          ))}
        </Folded>
      )}
      {/* Among the inputs, since they are wanted before there is any damage to give an answer. */}
      {isFired(attack) && (
        <SuccessOdds
          dice={values.dice}
          against={isDefended ? DEFENCE_DICE : 0}
          reading={reading}
          caption={`${counted(values.dice, 'damage die', 'damage dice')} against armor ${armour}`}
          outcome={(damage) => armourVerdict(armour, damage)}
          rolled={values.damage}
        />
      )}
    </Calculator>
  );
}
