import { useEffect, useState } from 'preact/hooks';
import { BOOK_VEHICLES, listedCar, type Listed } from '../rules/vehicle/book-vehicles';
import { useCars } from './use-cars';

/** The saved designs, the stock cars and traffic, as they are played. The design formulas are fetched only for the first. */
export function useVehicles(): readonly Listed[] {
  const cars = useCars();
  const [vehicles, setVehicles] = useState(BOOK_VEHICLES);
  useEffect(() => {
    const saved = cars.filter(({ group }) => group !== 'Stock');
    if (!saved.length) return setVehicles(BOOK_VEHICLES);
    void import('../rules/design/as-played').then(({ asPlayed }) =>
      setVehicles([...saved.map(({ id, group, design }) => listedCar(id, group, asPlayed(design))), ...BOOK_VEHICLES]),
    );
  }, [cars]);
  return vehicles;
}
