import type { Host } from '@/ui/tracker/host';
import type { Incoming } from '../../rules/combat/blow';
import type { MountId } from '../../rules/design/mounts';
import type { Fight } from '../../rules/fight/fight';
import type { Suit } from '../../rules/fight/suit-in-play';

/** Which sheet is open, and for which suit. An attack with no mount is a punch. */
export type Opened = { readonly id: number } & (
  | { readonly sheet: 'attack'; readonly mount?: MountId }
  | { readonly sheet: 'hit'; readonly incoming?: Incoming }
  | { readonly sheet: 'control' | 'edit' }
);

export interface SuitProps {
  readonly suit: Suit;
  readonly host: Host<Fight, Opened>;
}
