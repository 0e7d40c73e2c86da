import type { JSX } from 'preact';
import { Output } from '@/ui/calculator/Output';
import type { Build } from '../../rules/design/build';

export function Performance({ build: { design, figures } }: { build: Build }): JSX.Element {
  const shown = [
    ['SR', 'sr', figures.sr],
    ['Top speed', 'top-speed', figures.topSpeed],
    ['AC', 'ac', design.ac],
    ['mpg', 'mpg', figures.mpg],
    ['Legality', 'legality', figures.legality],
  ] as const;
  return (
    <dl class="performance">
      {shown.map(([label, name, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>
            <Output name={name} value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
