import { createContext } from 'preact';
import type { Host, SheetProps } from '@/ui/tracker/host';
import { NO_FIGHT, type Car, type Fight } from '../../rules/fight/fight';
import type { Side } from '../../rules/vehicle/sides';
import type { SecretOpened } from './secret/secret-opened';

/** A side, or the number of a wheel. */
export type Spot = Side | number;

export type Opened =
  | SecretOpened
  | { readonly sheet: 'road' | 'places'; readonly carId?: undefined }
  | { readonly sheet: 'shoot' | 'control' | 'edit'; readonly carId: number }
  | { readonly sheet: 'ram'; readonly carId: number; readonly targetId?: number }
  | { readonly sheet: 'damage'; readonly carId: number; readonly spot: Spot };

/** For the parts of a card that follow the whole road, while the card itself is not redrawn. */
export const FightContext = createContext(NO_FIGHT);

export type FightHost = Host<Fight, Opened>;
export type FightSheetProps = SheetProps<Fight, Opened>;

export interface CarSheetProps extends FightSheetProps {
  readonly car: Car;
}
