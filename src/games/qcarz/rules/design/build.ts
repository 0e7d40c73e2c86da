import { denoise, roundDown, roundNearest } from '@/core/round';
import type { Explained } from '@/core/steps';
import { billOf, type Bill } from './bill';
import { MATERIALS } from './parts/body';
import { PROFILES } from './parts/body-style';
import { CARGO } from './parts/cargo';
import type { Design } from './design';
import { engineHits, horsepower } from './parts/engines';
import { TANKS } from './parts/gas-tanks';
import { legality } from './legality';
import type { Figures } from '../vehicle/printed-figures';
import { slideRating } from './slide-rating';
import { exactMileage, maxAcceleration, mileage, overdriveSpeed, topSpeed } from './top-speed';
import { wheelHits } from './parts/wheels';

/** Everything that follows from a design. */
export interface Build {
  readonly design: Design;
  readonly bill: Bill;
  /** Rounded as a stat block lists them. `cargoLb` leaves out unused weight, as every printed design does. */
  readonly figures: Required<Omit<Figures, 'overdriveSpeed'>> & Pick<Figures, 'overdriveSpeed'>;
  readonly working: Readonly<Record<'sr' | 'topSpeed' | 'maxAc' | 'mpg' | 'legality', Explained>>;
  readonly exactMpg: number;
  readonly maxLb: number;
  /** Exact, and negative when overweight. */
  readonly freeLb: number;
  readonly maxWeaponCf: number;
  /** The cargo load by the rule: `cargoLb` and any unused weight. */
  readonly maxLoadLb: number;
}

export function buildOf(design: Design): Build {
  const bill = billOf(design);
  const [engine] = design.engines;
  const lb = roundNearest(bill.total.lb);
  const performance = { hp: horsepower(engine), lb, ac: design.ac, style: design.style };
  const sr = slideRating(design);
  const working = {
    sr,
    topSpeed: topSpeed(performance),
    maxAc: maxAcceleration(sr.value, Boolean(design.equipment['wheelie-bar'])),
    mpg: mileage(performance),
    legality: legality(bill.weaponCf, design.cf),
  };
  const cargoCf = Math.max(0, roundDown(bill.freeCf));
  const figures = {
    dollars: roundNearest(bill.total.dollars),
    lb,
    sr: sr.value,
    topSpeed: working.topSpeed.value,
    overdriveSpeed: design.equipment.overdrive ? overdriveSpeed(working.topSpeed.value).value : undefined,
    maxAc: working.maxAc.value,
    mpg: working.mpg.value,
    legality: working.legality.value,
    cargoCf,
    cargoLb: cargoCf * CARGO.loadLb,
    wheelHits: wheelHits(design),
    engineHits: engineHits(engine, design.vehicle),
    tankHits: TANKS[design.tank].hits,
  };
  const maxLb = design.cf * MATERIALS[design.material].maxLbPerCf;
  const freeLb = denoise(maxLb - bill.total.lb);
  return {
    design,
    bill,
    figures,
    working,
    exactMpg: exactMileage(performance).value,
    maxLb,
    freeLb,
    maxWeaponCf: (design.cf * PROFILES[design.profile].weaponPercent) / 100,
    maxLoadLb: figures.cargoLb + Math.max(0, maxLb - lb),
  };
}
