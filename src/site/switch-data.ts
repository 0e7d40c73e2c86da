import { switchId, switchKey, type Switch } from '@/core/switches';

/** The attributes by which `browser/reading/switch-marks.ts` finds a switch on a page. */
export const switchData = (of: Switch): Record<string, string> => ({
  'data-switch': switchId(of),
  'data-key': switchKey(of),
  'data-readings': JSON.stringify(of.readings),
});
