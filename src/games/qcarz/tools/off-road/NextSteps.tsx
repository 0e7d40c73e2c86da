import type { JSX } from 'preact';
import { fullDiceText } from '@/core/dice';
import { CiteLink } from '@/ui/CiteLink';
import { tableFour } from '../../rules/driving/collisions';
import { roadsideCollisions, speedAfter, type Roadside } from '../../rules/driving/table-three';
import { collisionLink, controlLink } from './off-road-links';

/** What a row of Table Three leaves to be worked out elsewhere. */
export function NextSteps({ row, mph }: { readonly row: Roadside; readonly mph: number }): JSX.Element {
  const collisions = roadsideCollisions(row, mph);
  const mphLeft = speedAfter(row, mph);
  return (
    <p class="notice">
      {collisions.map((collision, i) => (
        <>
          {i ? 'Then' : 'Next,'}{' '}
          <CiteLink cite={collisionLink(collision)}>
            a collision at {collision.mph} mph: {fullDiceText(tableFour(collision.mph))} against{' '}
            {collision.objectHits < Infinity ? `a ${collision.objectHits}-hit object` : 'something immovable'}
          </CiteLink>
          .{' '}
        </>
      ))}
      {collisions.length > 0 && (
        <>
          Pick your vehicle there, and <CiteLink cite="ruling:roadside-collisions">take only the damage</CiteLink>.
        </>
      )}
      {row.rollsTableTwo && (
        <>
          Next, roll on <CiteLink cite="rule:table-two">Table Two</CiteLink> at {mphLeft} mph.{' '}
        </>
      )}
      {row.hazard && (
        <>
          The {row.hazard} counts in <CiteLink cite={controlLink(row.hazard, mphLeft)}>the next control check</CiteLink>
          . Pick your vehicle there.
        </>
      )}
    </p>
  );
}
