import type { JSX } from 'preact';
import { d6 } from '@/core/dice';
import { Bands } from '@/ui/controls/Bands';
import { Calculator } from '@/ui/calculator/Calculator';
import { Chart } from '@/ui/calculator/Chart';
import { Choice, Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { FillFrom } from '@/ui/calculator/FillFrom';
import { Flag } from '@/ui/controls/Flag';
import { Folded } from '@/ui/controls/Folded';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { useTool, type CalculatorProps } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { FULL_ACCELERATION, runUpToCruise } from '../../rules/driving/acceleration';
import { BRAKING } from '../../rules/driving/braking';
import { COASTING_LOSS_KMH } from '../../rules/combat/engine-damage';
import { NITRO_DICE } from '../../rules/vehicle/upgrade-bonuses';
import { TILES_SIDEWAYS } from '../../rules/driving/curves';
import { driveLine, driveOneSecond, hazardVerdict, type Move } from '../../rules/driving/drive';
import { hazardAfterRoll, hazardResult } from '../../rules/driving/steering';
import { SUCCESS } from '../../rules/successes';
import { carValues, DRIVE, nextValues, planOf } from './drive-fields';
import { SuccessInput, SuccessOdds } from '../Successes';
import { useCars } from '../use-cars';

// Braking rounds up to the next row, so each band starts just above the row before.
const BRAKING_BANDS = BRAKING.map(({ from }) => ({ from: from - 9, sets: from, label: String(from) }));
const CURVE_BANDS = [0, ...TILES_SIDEWAYS].map((from) => ({ from, label: from ? String(from) : 'None' }));

const ORDERS = { driving: 'Enter the Driving successes.', slide: 'Roll the slide die.' };

export default function Drive(props: CalculatorProps<typeof DRIVE.fields, Move>): JSX.Element {
  const tool = useTool(DRIVE, props);
  const isAlone = !props.onResult;
  const { values, bind } = tool;
  const cars = useCars().map(({ name, group, card }) => ({ label: name, group, values: carValues(card) }));
  const plan = planOf(values);
  const reading = tool.reading(FULL_ACCELERATION);
  const pool = { dice: plan.drivingDice ?? 0, reading: tool.reading(SUCCESS) };
  const driven = driveOneSecond(plan, reading);
  const second = 'refusal' in driven ? undefined : driven;
  const runUp = values.dead ? [] : runUpToCruise(plan, values.kmh, reading);

  const answer = (
    <>
      <p class="headline">
        <Output name="speed" value={second?.speedAfter.value ?? 0} /> km/h · move{' '}
        <Output name="tiles" value={second?.tiles ?? 0} /> {second?.tiles === 1 ? 'tile' : 'tiles'}
      </p>
      <p>
        Hazard <Output name="hazard" value={second?.hazard.value ?? 0} />: {second && hazardVerdict(plan, second)}
      </p>
    </>
  );

  const below = second && (
    <>
      <Working label="New speed" steps={second.speedAfter.steps} />
      {values.pedal === 'accelerate' && <Working label="The most you can gain" steps={second.gain.steps} />}
      {second.toBeat !== values.wanted && (
        <SuccessOdds
          {...pool}
          caption={`Result with Driving ${pool.dice}`}
          outcome={(successes) => hazardResult(hazardAfterRoll(second.toBeat, successes, values.wanted)).name}
          rolled={values.successes}
        />
      )}
      <Outputs
        of={[
          { name: 'steering-hazard', label: 'Hazard for aiming', value: second.raw },
          (runUp.length > 0 || values.kmh >= values.cruise) && {
            name: 'seconds',
            label: 'To cruising speed',
            value: runUp.length,
            unit: 's',
          },
        ]}
      />
      {runUp.length > 1 && (
        <Chart
          caption="Km/h after each second at full throttle, on the level"
          along="Seconds"
          bars={runUp.map((kmh, i) => ({ label: String(i + 1), value: kmh, text: String(kmh) }))}
        />
      )}
    </>
  );

  return (
    <Calculator
      tool={tool}
      line={`Moros: ${second ? driveLine(plan, second) : ''}`}
      answer={answer}
      refusal={'refusal' in driven && driven.refusal}
      steps={second?.hazard.steps ?? []}
      below={below}
      onResult={props.onResult}
      offers={[{ label: 'Apply', result: plan }]}
      waitingFor={second?.awaited && ORDERS[second.awaited]}
    >
      {isAlone && <FillFrom tool={tool} label="Car" from={cars} />}
      {isAlone && <NumberInput {...bind('kmh')} />}
      <Choice {...bind('pedal')} />
      {values.pedal === 'brake' && <Bands {...bind('braking')} bands={BRAKING_BANDS} />}
      <Bands {...bind('sideways')} bands={CURVE_BANDS} />
      {(isAlone || pool.dice > 0) && (
        <SuccessInput
          {...bind('successes')}
          {...pool}
          label={isAlone ? undefined : `Driving successes on ${pool.dice}d`}
        />
      )}
      {isAlone && <NumberInput {...bind('carried')} />}
      {second?.brakingSlide && <RollInput {...bind('slide-die')} dice={d6(1)} />}
      {isAlone && (
        <button
          type="button"
          class="primary"
          disabled={!second || !!second.awaited}
          onClick={() => second && tool.set(nextValues(values, second))}
        >
          Next second
        </button>
      )}
      {second?.curve.printed === false && (
        <p class="source">
          <span class="tag house-rule">House rule</span> The book’s curve table has no row for this speed, so{' '}
          <CiteLink cite="ruling:fast-curves">we extend it</CiteLink>.
        </p>
      )}
      {values.nitro && <p class="notice">The nitroglycerine also makes a {NITRO_DICE}d attack on your engine.</p>}
      {values.dead && <p class="notice">The car loses {COASTING_LOSS_KMH} km/h more as the next second begins.</p>}
      <Folded label="Road, hits, upgrades and stunts">
        <Select {...bind('slope')} />
        <Flag {...bind('downhill')} />
        <Flag {...bind('rough')} />
        <Flag {...bind('wet')} />
        <Flag {...bind('oil')} />
        <Flag {...bind('nitro')} />
        <NumberInput {...bind('wanted')} />
        <NumberInput {...bind('gain')} />
        <NumberInput {...bind('maximum')} />
        {isAlone && [
          <NumberInput {...bind('impact')} />,
          <NumberInput {...bind('slope-bonus')} />,
          <NumberInput {...bind('nitro-left')} />,
          <Flag {...bind('gyro')} />,
          <Flag {...bind('dead')} />,
          <Flag {...bind('driverless')} />,
        ]}
      </Folded>
      {isAlone && (
        <Group label="Car and driver">
          <NumberInput {...bind('acceleration')} />
          <NumberInput {...bind('cruise')} />
          <NumberInput {...bind('handling')} />
          <NumberInput {...bind('driving')} />
        </Group>
      )}
    </Calculator>
  );
}
