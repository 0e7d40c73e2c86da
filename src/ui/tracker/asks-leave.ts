import type { Playing } from '@/core/due';
import type { Position } from '@/saves/play';
import { rewindOf } from '@/saves/rewind';
import type { TrackerSetup } from './host';

/**
 * Whether to ask before another game takes this one's place. One with nobody in it just gives way, unless it has been
 * set up and a lone vehicle comes, which is most likely meant to join it.
 */
export const asksLeave = <State extends Playing>(
  { describe, blank }: Pick<TrackerSetup<State, unknown>, 'describe' | 'blank'>,
  { state }: Position<State>,
  isLatecomer: boolean,
): boolean => describe(state) !== '' || (isLatecomer && rewindOf(blank, state).length > 0);
