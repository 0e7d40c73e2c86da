import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Working } from '@/ui/calculator/Working';
import { DESIGN_FIELDS } from '../../rules/design/design-fields';
import type { Editing } from './editing';

/** The last choice, acceleration, and the sums behind every figure that the design ends up with. */
export function PerformanceEditor({ build, edit }: Editing): JSX.Element {
  const { design, working, figures, maxLoadLb } = build;
  const { sr, topSpeed, overdriveSpeed, maxAc, mpg, legality, cargoCf, cargoLb } = figures;
  const overdrive = overdriveSpeed === undefined ? '' : ` (${figure(overdriveSpeed)} in overdrive)`;
  return (
    <>
      <NumberInput field={DESIGN_FIELDS.ac} value={design.ac} onChange={(ac) => edit({ ac })} />
      <p class="beside">Up to {Math.min(maxAc, DESIGN_FIELDS.ac.max)}. Each point costs top speed.</p>
      <div class="sums full">
        <Working label={`Top speed ${figure(topSpeed)} mph${overdrive}`} steps={working.topSpeed.steps} />
        <Working label={`SR ${sr}`} steps={working.sr.steps} />
        <Working label={`Maximum acceleration ${maxAc}`} steps={working.maxAc.steps} />
        <Working label={`Mileage ${mpg} mpg`} steps={working.mpg.steps} />
        <Working label={`Legality ${legality}`} steps={working.legality.steps} />
      </div>
      {cargoCf > 0 && (
        <p class="source">
          Its {figure(cargoCf)} cf of cargo space carry {figure(maxLoadLb)} lb: {figure(cargoLb)} for the space and{' '}
          {figure(maxLoadLb - cargoLb)} of unused weight.
        </p>
      )}
    </>
  );
}
