import type { Car, Fight } from '../../rules/fight/fight';
import type { Deed } from '../../rules/fight/settle';
import type { Procedure } from '@/core/procedure';
import type { Side } from '../../rules/vehicle/sides';

/** A side, or the number of a wheel. */
export type Spot = Side | number;

export type Opened =
  | { readonly sheet: 'add' | 'road' }
  | { readonly sheet: 'shoot' | 'ram' | 'control' | 'edit'; readonly carId: number }
  | { readonly sheet: 'damage'; readonly carId: number; readonly spot: Spot };

/** What the tracker's parts can do. Each call is one step to undo, and closes any sheet unless it is an edit. */
export interface Keeper {
  readonly act: (deed: Deed | 'next-round') => void;
  readonly actWith: (carId: number, deed: (fight: Fight, car: Car) => Procedure | undefined) => void;
  /** A correction by hand. `change` writes to a copy. */
  readonly edit: (carId: number, change: (car: Car) => unknown) => void;
  readonly editFight: (changes: Partial<Fight>) => void;
  readonly open: (opened: Opened | undefined) => void;
}

export interface SheetProps {
  readonly fight: Fight;
  readonly keeper: Keeper;
}

export interface CarSheetProps extends SheetProps {
  readonly car: Car;
}
