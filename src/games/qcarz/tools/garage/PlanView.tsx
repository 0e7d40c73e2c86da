import type { JSX } from 'preact';
import type { Design } from '../../rules/design/design';
import { PlanDrawing, planKey } from './PlanDrawing';

export function PlanView({ design }: { design: Design }): JSX.Element {
  return (
    <figure class="plan-view">
      <PlanDrawing design={design} />
      <figcaption class="source">{planKey(design)}</figcaption>
    </figure>
  );
}
