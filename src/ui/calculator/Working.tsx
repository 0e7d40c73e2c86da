import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { figure, signed } from '@/core/format';
import type { Step } from '@/core/steps';
import { switchId } from '@/core/switches';
import { CiteLink } from '../CiteLink';
import { ToolContext } from '../tool-context';
import './working.css';

const PRINTED: Readonly<Record<Step['kind'], (value: number) => string>> = {
  start: figure,
  add: signed,
  times: (value) => `×${figure(value, 4)}`,
  becomes: (value) => `→ ${figure(value)}`,
  note: () => '',
};

interface Props {
  readonly steps: readonly Step[];
  /** A heading, where a tool shows more than one sum. */
  readonly label?: string;
}

/** A sum as named chips, each linked to its rule. */
export function Working({ steps, label }: Props): JSX.Element {
  const { game, choices = {} } = useContext(ToolContext);
  const isChosen = ({ cite }: Step): boolean => switchId({ game, ruling: cite.replace('ruling:', '') }) in choices;
  return (
    <div class="working">
      {label && <p class="label">{label}</p>}
      <ol aria-label={label ?? 'Working'}>
        {steps.map((step) => (
          <li class={step.cite.startsWith('ruling:') && isChosen(step) ? 'chosen' : undefined}>
            <CiteLink cite={step.cite}>
              {step.label} <b>{PRINTED[step.kind](step.value)}</b>
            </CiteLink>
          </li>
        ))}
      </ol>
    </div>
  );
}
