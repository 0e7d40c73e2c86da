import { d6, type Dice } from '@/core/dice';
import { roundUp } from '@/core/round';
import type { Explained } from '@/core/steps';
import { damageModifier, ramDamage, ramDice } from '@/games/car-wars/rules/collisions';
import { FRAMES } from '../design/frames';

/** Even the heaviest suit is in the lightest weight class. */
export const SUIT_MODIFIER = damageModifier(FRAMES.large.maxLoadLb);
export const LANDINGS = ['front', 'rear'] as const;
export type Landing = (typeof LANDINGS)[number];
export const STUN_DICE = d6(2);
const SLIDE_MPH_A_PHASE = 5;

/** The ground gives back what the suit deals it. `faces` is what the dice show, before any minus. */
export const fallDamage = (mph: number, faces: number): Explained =>
  ramDamage(ramDice(mph), faces, SUIT_MODIFIER, { whose: 'A suit’s', cite: 'ruling:fall-damage' });

export const highestFaces = ({ count, sides }: Dice): number => count * sides;

export const slidePhases = (mph: number): number => roundUp(mph / SLIDE_MPH_A_PHASE);
