import { signed } from '@/core/format';
import { roundUp } from '@/core/round';
import { add, adjust, explain, start, times, type Explained } from '@/core/steps';
import { ONGOING_PENALTY } from './moves';

/** Marked segments at which each thing happens. */
export const V_HARM = { repairs: 3, liability: 4, full: 6 } as const;

/** Ours, to bound input. The highest Armor in the chapter is 2. */
export const HIGHEST_RATING = 20;

const SHARE_PASSED_TO_OCCUPANTS = 1 / 2;

/** V-Harm on its way to a vehicle that already has `marked` segments of it. */
export interface Hit {
  readonly incoming: number;
  readonly marked: number;
  readonly vArmor: number;
  readonly armor: number;
}

export interface Harm {
  readonly vehicle: Explained;
  /** To each of them. */
  readonly occupants: Explained;
}

const atLeastNone = (harm: Explained): Explained =>
  adjust(harm, 'Never below 0', (value) => Math.max(0, value), 'ruling:order-of-armor');

export function harmFrom(incoming: number, vArmor: number, armor: number): Harm {
  const vehicle = atLeastNone(
    explain([start('Incoming V-Harm', incoming, 'rule:v-harm'), vArmor > 0 && add('V-Armor', -vArmor, 'rule:armor')]),
  );
  const half = explain([...vehicle.steps, times('Half passes through', SHARE_PASSED_TO_OCCUPANTS, 'rule:v-harm')]);
  const passed = adjust(half, 'Rounded up', roundUp, 'rule:v-harm');
  const occupants = atLeastNone(explain([...passed.steps, armor > 0 && add('Armor', -armor, 'rule:armor')]));
  return { vehicle, occupants };
}

export const vHarmAfter = (marked: number, taken: number): number => Math.min(V_HARM.full, marked + taken);

export function conditionOf(marked: number): string {
  if (marked >= V_HARM.full) return 'scrap';
  if (marked >= V_HARM.liability) return `a liability, ${signed(ONGOING_PENALTY)} ongoing`;
  return marked >= V_HARM.repairs ? 'costly repairs due' : 'still running';
}
