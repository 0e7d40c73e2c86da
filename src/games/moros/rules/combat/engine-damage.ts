export const STALLS_BELOW_KMH = 30;
export const RESTART_ROUNDS = 2;
export const TOP_SPEED_LOSS_KMH = 50;
export const ACCELERATION_LOSS = 10;
export const COASTING_LOSS_KMH = 5;
export const FIRE_DICE = 3;
export const EXPLOSION_DICE = 8;

/** The speed that a dead engine leaves as the next second begins. */
export const coastedKmh = (kmh: number): number => Math.max(0, kmh - COASTING_LOSS_KMH);

/** Damage to the engine. */
// prettier-ignore
export const ENGINE_RESULTS = [
  { from: 1, id: 'unreliable', name: 'Unreliable', effect: `It dies below ${STALLS_BELOW_KMH} km/h` },
  { from: 2, id: 'top-speed', name: 'Top speed', effect: `Cruising and maximum speed drop by ${TOP_SPEED_LOSS_KMH} km/h` },
  { from: 3, id: 'slower', name: 'Slower', effect: `Acceleration drops by ${ACCELERATION_LOSS} km/h` },
  { from: 4, id: 'dead', name: 'Dead', effect: `The car coasts to a halt, losing ${COASTING_LOSS_KMH} km/h a second` },
  { from: 5, id: 'burning', name: 'Burning', effect: `Each round, an attack of ${FIRE_DICE} on all that is inside` },
  { from: 6, id: 'explosion', name: 'Explosion', effect: `An attack of ${EXPLOSION_DICE} on every location of anything up to 5 tiles away` },
] as const;
export type EngineResult = (typeof ENGINE_RESULTS)[number];

export const stopsEngine = (result: EngineResult | null): boolean =>
  result?.id === 'dead' || result?.id === 'explosion';
