import type { JSX } from 'preact';
import { figure } from '@/core/format';
import { Output } from '@/ui/calculator/Output';
import { Outputs } from '@/ui/calculator/Outputs';
import type { Party } from '../../rules/driving/collisions';
import { numeral } from '../../rules/driving/turns';
import { spanOf, type Outcome } from './collision-outcome';

interface Props {
  readonly outcome: Outcome;
  readonly closingMph: number;
  readonly isObject: boolean;
}

export const takesText = (outcome: Outcome, party: Party): string => spanOf(outcome, ({ takes }) => takes[party].value);

export function CollisionAnswer({ outcome, closingMph, isObject }: Props): JSX.Element {
  const parties: readonly Party[] = isObject ? ['a'] : ['a', 'b'];
  const after = parties.map((party) => (
    <p>
      {party.toUpperCase()} ends at{' '}
      <Output name={`${party}-speed`} value={spanOf(outcome, ({ mph }) => mph[party], figure, ' or ')} /> mph · hazard
      Turn {spanOf(outcome, ({ turn }) => turn[party], numeral)}
    </p>
  ));
  return (
    <>
      <Outputs
        of={[
          { label: 'Closing', name: 'closing', value: closingMph, unit: 'mph' },
          { label: 'Roll', name: 'dice', value: `${outcome.dice.count}d10` },
          { label: 'A takes', name: 'a-takes', value: takesText(outcome, 'a') },
          { label: 'B takes', name: 'b-takes', value: takesText(outcome, 'b') },
        ]}
      />
      {after}
    </>
  );
}
