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
import { Outputs } from '@/ui/calculator/Outputs';
import { RollInput } from '@/ui/controls/RollInput';
import { ResultButton } from '@/ui/tracker/ResultButton';
import { useTool } from '@/ui/calculator/use-tool';
import { Working } from '@/ui/calculator/Working';
import { FULL_ACCELERATION, runUpToCruise } from '../rules/acceleration';
import { BRAKING } from '../rules/braking';
import { TILES_SIDEWAYS } from '../rules/curves';
import { driveOneSecond, plannedSpeed, type Second } from '../rules/drive';
import { hazardAfterRoll, hazardResult } from '../rules/steering';
import { SUCCESS } from '../rules/successes';
import { carValues, DRIVE, planOf, type DriveValues } from './drive-fields';
import { awaitsRoll, DriveAnswer, driveLine } from './DriveAnswer';
import { SuccessInput, SuccessOdds } from './Successes';
import { useCars } from './use-cars';

// Braking rounds up to the next row, so each band starts just above the row before.
const BRAKING_BANDS = BRAKING.map(({ from }) => ({ from: from - 9, sets: from, label: String(from) }));
const CURVE_BANDS = [0, ...TILES_SIDEWAYS].map((from) => ({ from, label: from ? String(from) : 'None' }));

interface Props {
  readonly preset?: Partial<DriveValues>;
  readonly onApply?: (second: Second, values: DriveValues) => void;
}

export default function Drive({ preset, onApply }: Props): JSX.Element {
  const tool = useTool(DRIVE, preset);
  const { values, bind } = tool;
  const cars = useCars().map(({ name, group, card }) => ({ label: name, group, values: carValues(card) }));
  const plan = planOf(values);
  const reading = tool.reading(FULL_ACCELERATION);
  const pool = { dice: values.driving, reading: tool.reading(SUCCESS) };
  const second = driveOneSecond(plan, values.successes ?? 0, reading);
  const isSettled = !!second && !awaitsRoll(second, values);
  const speed = isSettled ? second.speedAfter : plannedSpeed(plan, reading);
  const runUp = runUpToCruise(plan, values.kmh, reading);
  const tooTight = `A curve of ${values.sideways} tiles is impossible at ${speed.value} km/h.`;

  const nextSecond = ({ speedAfter, hazard }: Second): void =>
    tool.set({
      kmh: speedAfter.value,
      carried: hazard.value,
      successes: null,
      'slide-die': null,
      impact: 0,
      wanted: 0,
      oil: false,
      nitro: false,
    });
  const apply = (
    <ResultButton disabled={!isSettled} onClick={() => second && (onApply ?? nextSecond)(second, values)}>
      {onApply ? 'Apply' : 'Next second'}
    </ResultButton>
  );

  const below = (
    <>
      <Working label="New speed" steps={speed.steps} />
      {second && values.pedal === 'accelerate' && <Working label="The most you can gain" steps={second.gain.steps} />}
      {second && second.toBeat !== values.wanted && (
        <SuccessOdds
          {...pool}
          caption={`Result with Driving ${values.driving}`}
          outcome={(successes) => hazardResult(hazardAfterRoll(second.toBeat, successes, values.wanted)).name}
          rolled={values.successes}
        />
      )}
      <Outputs
        of={[
          !!second && { name: 'steering-hazard', label: 'Hazard for aiming', value: second.raw },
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
      line={`Moros: ${second ? driveLine(second, values) : tooTight}`}
      answer={second ? <DriveAnswer second={second} values={values} /> : <p class="headline">{tooTight}</p>}
      steps={second ? second.hazard.steps : speed.steps}
      below={below}
      actions={onApply && apply}
    >
      {!preset && <FillFrom tool={tool} label="Car" from={cars} />}
      <NumberInput {...bind('kmh')} />
      <Choice {...bind('pedal')} />
      {values.pedal === 'brake' && <Bands {...bind('braking')} bands={BRAKING_BANDS} />}
      <Bands {...bind('sideways')} bands={CURVE_BANDS} />
      <SuccessInput {...bind('successes')} {...pool} />
      <NumberInput {...bind('carried')} />
      {isSettled && second.brakingSlide && <RollInput {...bind('slide-die')} dice={d6(1)} />}
      {!onApply && apply}
      {second?.curve.printed === false && (
        <p class="source">
          <span class="tag house-rule">House rule</span> The book’s curve table has no row for this speed, so{' '}
          <CiteLink cite="ruling:fast-curves">we extend it</CiteLink>.
        </p>
      )}
      {values.nitro && <p class="notice">The nitroglycerine also makes a 2d attack on your engine.</p>}
      <Folded label="Road, hits, upgrades and stunts">
        <Select {...bind('slope')} />
        <Flag {...bind('downhill')} />
        <Flag {...bind('rough')} />
        <Flag {...bind('wet')} />
        <Flag {...bind('oil')} />
        <Flag {...bind('nitro')} />
        <Flag {...bind('gyro')} />
        <NumberInput {...bind('impact')} />
        <NumberInput {...bind('wanted')} />
        <NumberInput {...bind('gain')} />
        <NumberInput {...bind('slope-bonus')} />
        <NumberInput {...bind('maximum')} />
      </Folded>
      <Group label="Car and driver">
        <NumberInput {...bind('acceleration')} />
        <NumberInput {...bind('cruise')} />
        <NumberInput {...bind('handling')} />
        <NumberInput {...bind('driving')} />
      </Group>
    </Calculator>
  );
}
