import { useEffect, useState } from 'preact/hooks';
import type { Option } from '@/core/fields';
import { useSavedDesigns } from '@/ui/garage/use-saved-designs';
import { readCombatant } from './combatant';
import { STOCK_COMBATANTS } from './stock-combatants';

const STOCK = Object.keys(STOCK_COMBATANTS).map((value) => ({
  value,
  label: readCombatant(value)?.name ?? value,
  group: 'Stock',
}));

/** The garage's saved designs, then the stock cars. What reads a design is fetched only if there are any. */
export function useCombatants(): readonly Option[] {
  const saved = useSavedDesigns('qcarz', async () => (await import('../garage/design-format')).DESIGN_FORMAT);
  const [cars, setCars] = useState<readonly Option[]>(STOCK);
  useEffect(() => {
    if (!saved.length) return setCars(STOCK);
    void import('./combatant-text').then(({ designText }) => {
      const own = saved.map(({ name, design }) => ({
        value: designText({ ...design, name }),
        label: name,
        group: 'Your designs',
      }));
      setCars([...own, ...STOCK]);
    });
  }, [saved]);
  return cars;
}
