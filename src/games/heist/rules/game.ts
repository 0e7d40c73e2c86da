import type { Contest, Track } from './countdown-tracks';
import type { Marks } from './marks';
import type { Vehicle } from './vehicles';

export interface Game {
  readonly tracks: readonly Track[];
  /** Whose roll comes next. */
  readonly contest: Contest;
  /** Null while the table's ruling decides. */
  readonly marks: Marks | null;
  readonly vehicles: readonly Vehicle[];
}

export const NEW_GAME: Game = { tracks: [], contest: { roller: 0, against: 'all' }, marks: null, vehicles: [] };

export const vehicleOf = ({ vehicles }: Game, id?: number): Vehicle | undefined =>
  vehicles.find((vehicle) => vehicle.id === id);
