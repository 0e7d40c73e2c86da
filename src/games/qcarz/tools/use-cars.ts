import { useMemo } from 'preact/hooks';
import { useSavedDesigns } from '@/ui/garage/use-saved-designs';
import type { Design } from '../rules/design/design';
import { STOCK_CARS, STOCK_IDS } from '../rules/vehicle/stock-cars';

export interface OfferedCar {
  /** A stock id, or one starting `saved-` that means nothing on another device. */
  readonly id: string;
  readonly group: 'Your designs' | 'Stock';
  readonly design: Design;
}

const STOCK = STOCK_IDS.map((id): OfferedCar => ({ id, group: 'Stock', design: STOCK_CARS[id] }));

/** The garage's saved designs, then the stock ones. `useVehicles` gives them with their figures. */
export function useCars(): readonly OfferedCar[] {
  const saved = useSavedDesigns('qcarz', async () => (await import('./garage/design-format')).DESIGN_FORMAT);
  return useMemo(
    () => [
      ...saved.map(({ id, name, design }): OfferedCar => ({ id, group: 'Your designs', design: { ...design, name } })),
      ...STOCK,
    ],
    [saved],
  );
}
