import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import { closingSpeed, collisionDice, PARTIES, type Collision, type Party } from '../../rules/driving/collisions';
import { numeral } from '../../rules/driving/turns';
import type { Ending } from '../../rules/fight/collision-outlook';

const distinct = (figures: readonly number[]): number[] => [...new Set(figures)].sort((a, b) => a - b);

/** "12", or "3–25" while dice that bear on it are unrolled. */
function span(figures: readonly number[], print: (value: number) => string = figure): string {
  return distinct([Math.min(...figures), Math.max(...figures)])
    .map((value) => print(value))
    .join('–');
}

export const takesText = (endings: readonly Ending[], party: Party): string =>
  span(endings.map(({ takes }) => takes[party].value));

function After({ endings, party }: { endings: readonly Ending[]; party: Party }): JSX.Element {
  const fates = endings.map((ending) => ending[party]);
  const turns = fates.flatMap(({ turn }) => turn ?? []);
  const standing = endings.filter((ending) => !ending[party].isDestroyed);
  const pushed = standing.filter(({ pushedBack }) => pushedBack === party);
  const speeds = distinct(fates.map(({ mph }) => mph)).map((mph) => figure(mph));
  const remarks = [
    pushed.length > 0 && (pushed.length < standing.length ? 'may be pushed back' : 'pushed back'),
    turns.length > 0 && `hazard Turn ${span(turns, numeral)}`,
    standing.length < endings.length && (standing.length ? 'may be crushed' : 'crushed flat'),
  ];
  return (
    <p>
      {party.toUpperCase()} ends at <Output name={`${party}-speed`} value={speeds.join(' or ')} /> mph
      {remarks.map((remark) => remark && ` · ${remark}`)}
    </p>
  );
}

export function CollisionAnswer({
  collision,
  endings,
}: {
  collision: Collision;
  endings: readonly Ending[];
}): JSX.Element {
  return (
    <>
      <Outputs
        of={[
          { label: 'Closing', name: 'closing', value: closingSpeed(collision).value, unit: 'mph' },
          { label: 'Roll', name: 'dice', value: `${collisionDice(collision).count}d10` },
          { label: 'A takes', name: 'a-takes', value: takesText(endings, 'a') },
          { label: 'B takes', name: 'b-takes', value: takesText(endings, 'b') },
        ]}
      />
      {PARTIES.map(
        (party) => (party === 'a' || collision.objectHits === undefined) && <After endings={endings} party={party} />,
      )}
    </>
  );
}
