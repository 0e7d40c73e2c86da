import type { Host } from '@/ui/tracker/host';
import type { Side } from '../../rules/design';
import type { Fight, Vehicle } from '../../rules/fight/vehicle';

/** What is open over the cards, and for which vehicle. */
export type Opened = { readonly id: number } & (
  | { readonly sheet: 'shoot'; readonly arm: number }
  | { readonly sheet: 'hit'; readonly side: Side }
  | { readonly sheet: 'drive' | 'ram' | 'edit' }
);

export interface CardProps {
  readonly vehicle: Vehicle;
  readonly host: Host<Fight, Opened>;
}

export interface AttackProps extends CardProps {
  readonly others: readonly Vehicle[];
}

/** The most that can be entered on a card or its Edit sheet. */
export const MOST = { mph: 300, weightLb: 1_000_000, count: 999, handling: 9, difficulty: 20, notes: 300 } as const;
