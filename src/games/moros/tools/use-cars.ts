import { useMemo } from 'preact/hooks';
import { useOfferedDesigns } from '@/ui/garage/use-offered-designs';
import { cardOf, type Card } from '../rules/vehicle/card';
import { STOCK_DESIGNS } from '../rules/vehicle/design';

interface OfferedCar {
  readonly name: string;
  readonly group: string;
  readonly card: Card;
}

export function useCars(): readonly OfferedCar[] {
  const offered = useOfferedDesigns({
    game: 'moros',
    loadFormat: async () => (await import('./garage/design-format')).DESIGN_FORMAT,
    stock: STOCK_DESIGNS,
    stockHeading: 'Stock',
  });
  return useMemo(
    () => offered.map(({ name, design, group }) => ({ name, group, card: cardOf(name, design) })),
    [offered],
  );
}
