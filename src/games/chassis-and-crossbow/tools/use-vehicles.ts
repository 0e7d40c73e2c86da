import { useOfferedDesigns, type OfferedDesign } from '@/ui/garage/use-offered-designs';
import type { StockDesign } from '@/ui/garage/use-garage';
import type { Design } from '../rules/design';
import { GAME } from './options';

export const SAMPLES_HEADING = 'Samples';

export const useVehicles = (stock: readonly StockDesign<Design>[]): readonly OfferedDesign<Design>[] =>
  useOfferedDesigns({
    game: GAME,
    loadFormat: async () => (await import('./garage/design-format')).DESIGN_FORMAT,
    stock,
    stockHeading: SAMPLES_HEADING,
  });
