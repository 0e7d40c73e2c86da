import type { JSX } from 'preact';
import { inchesByPhase, moveText } from '../rules/phases';
import './phase-moves.css';

interface Props {
  readonly mph: number;
  /** What takes the place of a phase's move, if anything does: "Stun". */
  readonly lost?: (phase: number) => string | undefined;
}

/** A vehicle's line of the movement chart, for its card. */
export function PhaseMoves({ mph, lost }: Props): JSX.Element {
  return (
    <ol class="phase-moves" aria-label="Move in each phase">
      {inchesByPhase(mph).map((inches, i) => (
        <li class={inches ? 'moves' : undefined}>{lost?.(i + 1) ?? moveText(inches)}</li>
      ))}
    </ol>
  );
}
