import type { JSX } from 'preact';
import type { Explained } from '@/core/steps';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import {
  closingSpeed,
  collisionDice,
  PARTIES,
  partyName,
  type Collision,
  type Party,
} from '../../rules/driving/collisions';
import { turnSum } from '../../rules/driving/control';
import { numeral } from '../../rules/driving/turns';
import type { Ending } from '../../rules/fight/collision-outlook';
import { distinct, span, speedText, takesText } from './ending-text';

/** With its sum, once the dice have settled it. */
function hazardText(turns: readonly Explained[]): string {
  const values = distinct(turns.map(({ value }) => value));
  return turns[0] && values.length === 1 ? turnSum(turns[0]) : `Turn ${span(values, numeral)}`;
}

function After({ endings, party, name }: { endings: readonly Ending[]; party: Party; name: string }): JSX.Element {
  const fates = endings.map((ending) => ending[party]);
  const turns = fates.flatMap(({ turn }) => turn ?? []);
  const standing = endings.filter((ending) => !ending[party].isDestroyed);
  const pushed = standing.filter(({ pushedBack }) => pushedBack === party);
  const remarks = [
    pushed.length > 0 && (pushed.length < standing.length ? 'may be pushed back' : 'pushed back'),
    turns.length > 0 && `hazard ${hazardText(turns)}`,
    standing.length < endings.length && (standing.length ? 'may be crushed' : 'crushed flat'),
  ];
  return (
    <p>
      {name} ends at <Output name={`${party}-speed`} value={speedText(endings, party)} /> mph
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
          {
            label: collision.a.name ?? 'A takes',
            unit: collision.a.name && 'hits',
            name: 'a-takes',
            value: takesText(endings, 'a'),
          },
          {
            label: collision.b.name ?? 'B takes',
            unit: collision.b.name && 'hits',
            name: 'b-takes',
            value: takesText(endings, 'b'),
          },
        ]}
      />
      {PARTIES.map(
        (party) =>
          (party === 'a' || collision.objectHits === undefined) && (
            <After endings={endings} party={party} name={partyName(collision, party)} />
          ),
      )}
    </>
  );
}
