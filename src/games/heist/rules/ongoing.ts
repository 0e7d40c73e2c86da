import { add, explain, note, type Explained, type Step } from '@/core/steps';
import { defineSwitch, type Reading } from '@/core/switches';
import { HEAT } from './heat';
import { ONGOING_PENALTY } from './moves';
import { V_HARM } from './v-harm';

export const STACKING = defineSwitch({
  game: 'heist',
  ruling: 'stacking-penalties',
  title: 'Heat and V-Harm penalties',
  readings: {
    add: 'They add: a hot, damaged vehicle gives −2 ongoing.',
    once: 'A vehicle gives −1 ongoing at most, whatever the causes.',
  },
  standard: 'add',
});

export interface Troubles {
  readonly heat: number;
  readonly vHarm: number;
  /** Ongoing modifiers that are not the vehicle's, such as a stage's. */
  readonly other: number;
}

function damageStep(isHunted: boolean, stacking: Reading<typeof STACKING>): Step {
  if (!isHunted) return add('V-Harm', ONGOING_PENALTY, 'rule:v-harm');
  return stacking === 'add'
    ? add('V-Harm as well', ONGOING_PENALTY, 'ruling:stacking-penalties')
    : note('V-Harm adds no more', 'ruling:stacking-penalties');
}

export function ongoing({ heat, vHarm, other }: Troubles, stacking: Reading<typeof STACKING>): Explained {
  const isHunted = heat >= HEAT.hunted;
  return explain([
    isHunted && add('Heat', ONGOING_PENALTY, 'rule:heat'),
    vHarm >= V_HARM.liability && damageStep(isHunted, stacking),
    other !== 0 && add('Other ongoing', other, 'rule:moves'),
  ]);
}

export const whyNoMove = ({ vHarm }: Pick<Troubles, 'vHarm'>): string | false =>
  vHarm >= V_HARM.full && 'This vehicle is scrap, so no move can be made with it.';

/** Someone else may be at the wheel, so the move still goes through. */
export const warningOnMove = ({ heat }: Pick<Troubles, 'heat'>): string | false =>
  heat >= HEAT.full && 'With Heat full, its owner is in prison.';
