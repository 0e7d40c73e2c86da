import { useOfferedDesigns, type OfferedDesign } from '@/ui/garage/use-offered-designs';
import type { Design } from '../rules/design/design';
import { SAMPLES } from '../rules/design/samples';

export const useSuits = (): readonly OfferedDesign<Design>[] =>
  useOfferedDesigns({
    game: 'power-armor',
    loadFormat: async () => (await import('./garage/design-format')).DESIGN_FORMAT,
    stock: SAMPLES,
    stockHeading: 'Samples',
  });
