import { useMemo } from 'preact/hooks';
import type { Filler } from '@/ui/calculator/FillFrom';
import { PRINTED_FIGURES } from '../../rules/vehicle/printed-figures';
import { slideRating } from '../../rules/design/slide-rating';
import type { StockId } from '../../rules/vehicle/stock-cars';
import { maxAcceleration } from '../../rules/design/top-speed';
import { TRAFFIC_VEHICLES } from '../../rules/traffic/traffic-vehicles';
import type { CONTROL } from './control-fields';
import { useCars, type OfferedCar } from '../use-cars';

type Vehicle = Filler<typeof CONTROL.fields>;

function fromCar({ id, group, design }: OfferedCar): Vehicle {
  const { spoiler, 'antilock-brakes': antilock, 'wheelie-bar': wheelieBar } = design.equipment;
  const printed = group === 'Stock' ? PRINTED_FIGURES[id as StockId] : undefined;
  const sr = printed?.sr ?? slideRating(design).value;
  const maxAc = printed?.maxAc ?? maxAcceleration(sr, !!wheelieBar).value;
  return {
    label: design.name,
    group,
    values: { sr, 'max-ac': maxAc, spoiler: !!spoiler, antilock: !!antilock, bike: design.vehicle !== 'car' },
  };
}

const TRAFFIC = TRAFFIC_VEHICLES.map((vehicle): Vehicle => ({
  label: vehicle.name,
  group: 'Traffic',
  values: {
    sr: vehicle.sr,
    'max-ac': vehicle.maxAcceleration,
    spoiler: false,
    antilock: false,
    bike: vehicle.size === 'bike',
  },
}));

/** Saved designs, stock cars with their printed figures, and traffic. */
export function useControlVehicles(): readonly Vehicle[] {
  const cars = useCars();
  return useMemo(() => [...cars.map(fromCar), ...TRAFFIC], [cars]);
}
