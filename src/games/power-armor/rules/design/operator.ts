import { defineSwitch, type Reading } from '@/core/switches';
import { PERSON } from '@/games/car-wars/rules/people';

export const OPERATOR_SPACES = 2;
export const STOWED_LIMIT_LB = 5;

export const OPERATOR_WEIGHT = defineSwitch({
  game: 'power-armor',
  ruling: 'operator-weight',
  title: 'Operator’s weight',
  readings: {
    counted: `The operator adds ${PERSON.weightLb} lb to the suit.`,
    ignored: 'The operator adds no weight.',
  },
  standard: 'counted',
});

export const operatorLb = (reading: Reading<typeof OPERATOR_WEIGHT>): number =>
  reading === 'counted' ? PERSON.weightLb : 0;
