import type { Host, SheetProps } from '@/ui/tracker/host';
import { inMovingOrder, type Car, type Fight } from '../../rules/fight/fight';
import type { Side } from '../../rules/vehicle/sides';

/** A side, or the number of a wheel. */
export type Spot = Side | number;

export type Opened =
  | { readonly sheet: 'road'; readonly carId?: undefined }
  | { readonly sheet: 'shoot' | 'ram' | 'control' | 'edit'; readonly carId: number }
  | { readonly sheet: 'damage'; readonly carId: number; readonly spot: Spot };

export type FightHost = Host<Fight, Opened>;
export type FightSheetProps = SheetProps<Fight, Opened>;

export interface CarSheetProps extends FightSheetProps {
  readonly car: Car;
}

export const targetsFor = (car: Car, { cars }: Fight): Car[] =>
  inMovingOrder(cars).filter(({ id, isDestroyed }) => id !== car.id && !isDestroyed);
