export const SR_RANGE = { best: 0.25, worst: 9.75 } as const;
