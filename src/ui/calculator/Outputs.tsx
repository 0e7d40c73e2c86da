import type { ComponentChildren, JSX } from 'preact';
import { Output, type OutputProps } from './Output';
import './outputs.css';

interface FigureProps extends OutputProps {
  readonly label: ComponentChildren;
  readonly unit?: string;
}

/** Labelled answers side by side. `false` stands for one that does not apply. */
export function Outputs({ of }: { readonly of: readonly (FigureProps | false)[] }): JSX.Element {
  const shown = of.filter((each) => each !== false);
  return (
    <dl class="outputs">
      {shown.map(({ label, name, value, unit }) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>
            <Output name={name} value={value} /> {unit}
          </dd>
        </div>
      ))}
    </dl>
  );
}
