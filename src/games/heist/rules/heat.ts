/** Marked segments at which each thing happens. */
export const HEAT = { hunted: 4, full: 6 } as const;

export const COOLING_A_SESSION = 1;

export const heatAfterIdleSession = (heat: number): number => Math.max(0, heat - COOLING_A_SESSION);

export function heatText(heat: number): string {
  if (heat >= HEAT.full) return 'its owner goes to prison';
  return heat >= HEAT.hunted ? 'the law is close behind' : 'at large';
}
