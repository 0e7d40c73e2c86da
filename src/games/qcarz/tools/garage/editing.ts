import { dollars, figure } from '@/core/format';
import { roundNearest } from '@/core/round';
import type { Section } from '../../rules/design/bill';
import type { Amounts } from '../../rules/design/bill-line';
import type { Played } from '../../rules/design/as-played';
import type { Design } from '../../rules/design/design';

export type PartId = Exclude<Section, 'cargo'> | 'performance';

/** What each part of the editor is given. */
export interface Editing {
  readonly build: Played;
  readonly edit: (change: Partial<Design>) => void;
}

/** "$2,000 · 10 lb · 1 cf", without what is nothing. */
export const priceText = (price: Amounts): string =>
  [
    price.dollars && dollars(roundNearest(price.dollars)),
    price.lb && `${figure(price.lb, 0)}\u00a0lb`,
    price.cf && `${figure(price.cf)}\u00a0cf`,
  ]
    .filter(Boolean)
    .join(' · ');
