import { bandText } from '@/core/bands';
import { roundDown } from '@/core/round';
import type { BandButton } from '@/ui/controls/Bands';
import { OTRS_LOCK } from '../../rules/combat/aimed-weapons';
import { FIREARMS } from '../../rules/combat/firearms';
import type { Shot } from '../../rules/combat/to-hit';
import { POINT_BLANK_YARDS, rangeBands, TARGET_SPEED, YARDS_PER_PENALTY } from '../../rules/combat/to-hit-modifiers';

/** Two rows of six, less the box for exact yards. */
const MOST_BUTTONS = 11;

/**
 * The range buttons. A weapon's limit or lock-on splits a band, so that every range on one button has one answer.
 * Past the end of the row, the last button stands for the band that the range is in.
 */
export function rangeButtons({ weapon, load, yards }: Shot): BandButton[] {
  const { maxYards = Infinity, loads } = FIREARMS[weapon];
  const lockYards = load === 'otrs' && loads.includes(load) ? OTRS_LOCK.yards : Infinity;
  const starts = rangeBands(yards + MOST_BUTTONS * YARDS_PER_PENALTY).map(({ from }) => from);
  const edges = [...starts.filter((from) => from < lockYards && from <= maxYards), lockYards, maxYards + 1];
  const bands = edges.filter(Number.isFinite).map((from) => ({ from }));
  const lit = bands.findLastIndex(({ from }) => from <= yards || (yards > maxYards && from > maxYards));
  return bands
    .map((band) => ({
      // Half a yard past the limit is already out of range.
      from: band.from > maxYards ? maxYards + 0.001 : band.from,
      label: band.from ? bandText(bands, band).replaceAll(',', '') : 'Point-blank',
      sets: band.from || roundDown(POINT_BLANK_YARDS / 2),
    }))
    .filter((_, place) => place < MOST_BUTTONS - 1 || place === Math.max(lit, MOST_BUTTONS - 1));
}

/** A band starts just above the round figure that the book gives, and a tap sets the next round ten. */
export const SPEED_BUTTONS: readonly BandButton[] = TARGET_SPEED.map((band) => ({
  from: band.from && band.from - 0.999,
  label: band.from ? bandText(TARGET_SPEED, band) : 'Stop',
  sets: band.from && band.from + 9,
}));
