export const HUMAN_HITS = 4;

/** On everything that a wounded person rolls. */
export const WOUND_PENALTY = -2;

/** Lost each round by a vehicle with no driver, engine or fuel. */
export const COASTING_MPH = 5;

export type Condition = 'unhurt' | 'wounded' | 'unconscious' | 'dead';

/** By the hits that an adult has taken. */
export const WOUNDS = [
  { taken: 1, condition: 'wounded', effect: 'A minor wound' },
  { taken: 2, condition: 'wounded', effect: 'Needs a medic within half an hour' },
  { taken: 3, condition: 'unconscious', effect: 'Unconscious; needs first aid at once, and surgery' },
  { taken: 4, condition: 'dead', effect: 'Dead' },
] as const;

/** Body armor is hits above an adult's own, so it is lost before any wound. */
export function conditionOf(hitsLeft: number): Condition {
  const taken = Math.min(HUMAN_HITS, HUMAN_HITS - hitsLeft);
  return WOUNDS.find((wound) => wound.taken === taken)?.condition ?? 'unhurt';
}

export const canAct = (hitsLeft: number): boolean => ['unhurt', 'wounded'].includes(conditionOf(hitsLeft));
