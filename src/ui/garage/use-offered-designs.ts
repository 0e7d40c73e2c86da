import { useMemo } from 'preact/hooks';
import type { SaveFormat } from '@/saves/snapshot';
import type { StockDesign } from './use-garage';
import { useSavedDesigns } from './use-saved-designs';

export interface OfferedDesign<Design> extends StockDesign<Design> {
  readonly group: string;
}

interface Offering<Design> {
  readonly game: string;
  readonly loadFormat: () => Promise<SaveFormat<Design>>;
  readonly stock: readonly StockDesign<Design>[];
  readonly stockHeading: string;
}

/** This device's designs, then the stock ones, each under its heading. */
export function useOfferedDesigns<Design>(offering: Offering<Design>): readonly OfferedDesign<Design>[] {
  const { game, loadFormat, stock, stockHeading } = offering;
  const saved = useSavedDesigns(game, loadFormat);
  return useMemo(
    () => [
      ...saved.map((each) => ({ ...each, group: 'Your designs' })),
      ...stock.map((each) => ({ ...each, group: stockHeading })),
    ],
    [saved],
  );
}
