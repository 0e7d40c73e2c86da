import { bandOf } from '@/core/bands';
import { figure } from '@/core/format';
import { clamp } from '@/core/round';
import { add, adjust, explain, start, type Explained } from '@/core/steps';
import { MATERIALS } from './parts/body';
import { PROFILES, STYLES } from './parts/body-style';
import { DRIVETRAINS, SUSPENSIONS } from './parts/chassis';
import type { Design } from './design';
import { EQUIPMENT, EQUIPMENT_IDS } from './parts/equipment';
import { SR_RANGE } from './sr-range';
import { TIRES } from './parts/wheels';

/** By a car's size in cubic feet. */
export const BASIC_SR = [
  { from: 50, sr: 4 },
  { from: 100, sr: 4.5 },
  { from: 150, sr: 5 },
  { from: 200, sr: 5.25 },
  { from: 250, sr: 5.5 },
  { from: 300, sr: 5.75 },
  { from: 350, sr: 6 },
  { from: 400, sr: 6.25 },
  { from: 450, sr: 6.5 },
] as const;

export const MOTORCYCLE_SR = 5;

/** A spoiler is left out: it depends on speed, and counts only in control checks. */
export function slideRating(design: Design): Explained {
  const isCar = design.vehicle === 'car';
  const material = MATERIALS[design.material];
  const profile = PROFILES[design.profile];
  const style = STYLES[design.style];
  const tires = TIRES[design.tires];
  const drivetrain = DRIVETRAINS[design.drivetrain];
  const suspension = SUSPENSIONS[design.suspension];
  const fitted = EQUIPMENT_IDS.filter((id) => design.equipment[id]).map((id) => EQUIPMENT[id]);
  const changes = [
    add(`${material.name} body`, isCar ? material.sr : 0, 'rule:car-body'),
    add(`${profile.name} profile`, profile.sr, 'rule:body-style'),
    add(`${style.name} body`, style.sr, 'rule:body-style'),
    add(`Tires: ${tires.name}`, tires.sr, 'rule:wheels'),
    add(drivetrain.name, drivetrain.sr, 'rule:drivetrain'),
    add(`${suspension.name} suspension`, suspension.sr, 'rule:suspension'),
    ...fitted.map(({ name, sr = 0, cite }) => add(`With ${name}`, sr, cite)),
  ];
  const basic = isCar
    ? start(`${figure(design.cf)} cf body`, bandOf(BASIC_SR, design.cf).sr, 'rule:slide-rating')
    : start('Motorcycle', MOTORCYCLE_SR, 'rule:motorcycles');
  const total = explain([basic, ...changes.filter(({ value }) => value)]);
  return adjust(total, 'The best possible', (sr) => clamp(sr, SR_RANGE.best, SR_RANGE.worst), 'rule:slide-rating');
}
