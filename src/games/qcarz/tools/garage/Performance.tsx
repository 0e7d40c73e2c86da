import type { JSX } from 'preact';
import { dollars } from '@/core/format';
import { CiteLink } from '@/ui/CiteLink';
import { Output } from '@/ui/calculator/Output';
import type { Played } from '../../rules/design/as-played';

export function Performance({ build: { design, figures, stock } }: { build: Played }): JSX.Element {
  const shown = [
    ['SR', 'sr', figures.sr],
    ['Top speed', 'top-speed', figures.topSpeed],
    ['AC', 'ac', design.ac],
    ['mpg', 'mpg', figures.mpg],
    ['Legality', 'legality', figures.legality],
  ] as const;
  const rebuilt = stock?.rebuilt.figures;
  return (
    <>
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
      {/* Every design has this line, so that the first edit to a stock car moves no control. */}
      <p class="figures-from">
        {rebuilt ? (
          <>
            <CiteLink cite="ruling:printed-cars">As printed</CiteLink>. Recalculated: {dollars(rebuilt.dollars)}, SR{' '}
            {rebuilt.sr}, {rebuilt.topSpeed} mph
          </>
        ) : (
          'Worked out from its parts'
        )}
      </p>
    </>
  );
}
