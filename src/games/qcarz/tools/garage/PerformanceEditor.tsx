import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { figure } from '@/core/format';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Working } from '@/ui/calculator/Working';
import { asPlayed } from '../../rules/design/as-played';
import { canCarry, cfAsCargo } from '../../rules/design/carrying';
import { DESIGN_FIELDS } from '../../rules/design/design-fields';
import { useCars } from '../use-cars';
import type { Editing } from './editing';

function Cargo({ build }: Pick<Editing, 'build'>): JSX.Element {
  const {
    figures: { cargoCf, cargoLb, lb },
    maxLoadLb,
  } = build;
  const cars = useCars();
  const others = useMemo(() => cars.map(({ design }) => asPlayed(design)), [cars]);
  const carried = others.filter((other) => canCarry(build, other)).map(({ design }) => design.name);
  const asCargo = cfAsCargo(build);
  return (
    <>
      <div class="sums full">
        <Working label={`As cargo it takes ${figure(asCargo.value)} cf and ${figure(lb)} lb`} steps={asCargo.steps} />
      </div>
      {cargoCf > 0 && (
        <p class="source">
          Its {figure(cargoCf)} cf of cargo space carry {figure(maxLoadLb)} lb
          {maxLoadLb > cargoLb &&
            `: ${figure(cargoLb)} for the space and ${figure(maxLoadLb - cargoLb)} of unused weight`}
          .{carried.length > 0 && ` That is enough for any one of these: ${carried.join(', ')}.`}
        </p>
      )}
    </>
  );
}

/** The last choice, acceleration, and the sums behind every figure that the design ends up with. */
export function PerformanceEditor({ build, edit }: Editing): JSX.Element {
  const { design, working, figures } = build.stock?.rebuilt ?? build;
  const { sr, topSpeed, overdriveSpeed, maxAc, mpg, legality } = figures;
  const overdrive = overdriveSpeed === undefined ? '' : ` (${figure(overdriveSpeed)} in overdrive)`;
  return (
    <>
      <NumberInput field={DESIGN_FIELDS.ac} value={design.ac} onChange={(ac) => edit({ ac })} />
      <p class="beside">Up to {Math.min(maxAc, DESIGN_FIELDS.ac.max)}. Each point costs top speed.</p>
      {build.stock && <p class="source">These sums are the recalculation, and may differ from the printed figures.</p>}
      <div class="sums full">
        <Working label={`Top speed ${figure(topSpeed)} mph${overdrive}`} steps={working.topSpeed.steps} />
        <Working label={`SR ${sr}`} steps={working.sr.steps} />
        <Working label={`Maximum acceleration ${maxAc}`} steps={working.maxAc.steps} />
        <Working label={`Mileage ${mpg} mpg`} steps={working.mpg.steps} />
        <Working label={`Legality ${legality}`} steps={working.legality.steps} />
      </div>
      <Cargo build={build} />
    </>
  );
}
