import { changed, type Changed } from '@/core/change';
import { NO_FIGHT, type Fight } from './fight';
import { type Suit } from './suit-in-play';
import { AT_REST } from './suit-up';

const repaired = (suit: Suit): Suit => ({
  ...suit,
  ...AT_REST,
  left: suit.whole,
  guns: suit.guns.map((gun) => ({ ...gun, shots: gun.magazine })),
  charge: suit.capacity,
  status: suit.handlingClass,
});

export const rematch = ({ suits }: Fight): Changed<Fight> => changed({ ...NO_FIGHT, suits: suits.map(repaired) });
