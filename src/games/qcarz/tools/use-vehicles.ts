import { useEffect, useState } from 'preact/hooks';
import { vehicleFromDesign } from '../rules/vehicle/from-design';
import { BOOK_VEHICLES, type Listed } from '../rules/vehicle/book-vehicles';
import { useCars } from './use-cars';

/** Record sheets for the saved designs, the stock cars and traffic. The design formulas are fetched only for the first. */
export function useVehicles(): readonly Listed[] {
  const cars = useCars();
  const [saved, setSaved] = useState<readonly Listed[]>([]);
  useEffect(() => {
    const designs = cars.filter(({ group }) => group !== 'Stock');
    if (!designs.length) return setSaved([]);
    void import('../rules/design/build').then(({ buildOf }) =>
      setSaved(
        designs.map(({ id, group, design }) => ({
          id,
          group,
          vehicle: vehicleFromDesign(design, buildOf(design).figures),
        })),
      ),
    );
  }, [cars]);
  return [...saved, ...BOOK_VEHICLES];
}
