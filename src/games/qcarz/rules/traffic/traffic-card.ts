import type { Cite } from '@/core/cite';
import { dollars, figure } from '@/core/format';
import { ADULT, ON_FOOT } from '../vehicle/people';
import { MILEAGE } from '../design/top-speed';
import { trafficVehicle, type Span, type TrafficVehicleId } from './traffic-vehicles';

export function spanText(span: Span): string {
  return typeof span === 'number' ? figure(span) : span.map((end) => figure(end)).join('–');
}

const PEDESTRIAN = {
  Hits: figure(ADULT.hits),
  Weight: `${ADULT.weightLb} lb`,
  Walks: `${spanText(ON_FOOT.walkMph)} mph`,
  Runs: `${ON_FOOT.runYards} yd a round`,
};

export function trafficName(id: TrafficVehicleId | 'pedestrian'): string {
  return id === 'pedestrian' ? 'Pedestrian' : trafficVehicle(id).name;
}

export function trafficRule(id: TrafficVehicleId | 'pedestrian'): Cite {
  return id === 'pedestrian' ? 'rule:people' : `rule:${id}`;
}

/** A piece of traffic's figures, labeled, with those needed in a fight first. */
export function trafficCard(id: TrafficVehicleId | 'pedestrian'): Record<string, string> {
  if (id === 'pedestrian') return PEDESTRIAN;
  const vehicle = trafficVehicle(id);
  const { hits, armor, treadHits, hp, mpg, cargoCf } = vehicle;
  const sides = Object.entries(armor?.points ?? {}).map(([side, points]) => side.charAt(0).toUpperCase() + points);
  return {
    ...(hits && { Hits: figure(hits) }),
    ...(armor && {
      [armor.kind === 'military' ? 'Military-grade armor' : 'Fireproof armor']: sides.join(' '),
      'Engine hits': figure(armor.engineHits),
      'Gas tank hits': figure(armor.tankHits),
    }),
    ...(treadHits && { 'Hits per tread': figure(treadHits) }),
    'Slide Rating': figure(vehicle.sr),
    'Top speed': `${vehicle.topSpeedMph} mph`,
    Acceleration: figure(vehicle.acceleration),
    'Max AC': figure(vehicle.maxAcceleration),
    Weight: `${figure(vehicle.weightLb)} lb`,
    ...(hp && { Engine: `${figure(hp)} hp` }),
    ...(mpg && { [`Mpg at ${Math.min(MILEAGE.atMph, vehicle.topSpeedMph)}`]: figure(mpg) }),
    ...(cargoCf && { Cargo: `${spanText(cargoCf)} cf` }),
    'Max load': `${spanText(vehicle.maxLoadLb)} lb`,
    Cost: dollars(vehicle.cost),
  };
}
