import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterEdit } from '@/core/questions';
import { vehicle } from '../../../../../tests/support/qcarz-vehicles';
import { inputsOf, tableOf } from '../../../../../tests/support/table';
import { fireCheck } from '../../rules/combat/fire';
import { fightOf } from '../../rules/fight/fight';
import { nextRound } from '../../rules/fight/next-round';
import { TASKS } from '../../rules/fight/tasks';
import { FIGHT_FORMAT } from '../tracker/fight-format';
import { earlierFlames, FIRE, nextRoundOf } from './fire-inputs';

const checkOf = (values) => fireCheck(earlierFlames(values).value, values);
const afterNextRound = (values) =>
  afterEdit(FIRE, values, nextRoundOf([...earlierFlames(values).value, values.flames], checkOf(values).isAlight));

test('Next round takes a new die, and remembers that the car is on fire', () => {
  expect(afterNextRound(inputsOf(FIRE, 'flames=2&roll=2'))).toMatchObject({ earlier: '2', roll: null, burning: true });
  expect(afterNextRound(inputsOf(FIRE, 'flames=2&roll=3'))).toMatchObject({ earlier: '2', roll: null, burning: false });
});

test('the Fire calculator and the tracker set a car alight in the same round, for any flame hits and dice', () =>
  fc.assert(
    fc.property(fc.array(fc.record({ flames: fc.nat(4), roll: fc.integer({ min: 1, max: 10 }) })), (rounds) => {
      const table = tableOf({ tasks: TASKS, format: FIGHT_FORMAT }, fightOf([vehicle('igo')]));
      let values = inputsOf(FIRE);
      for (const { flames, roll } of rounds) {
        values = afterEdit(FIRE, afterEdit(FIRE, values, { flames }), { roll });
        const { number, isAlight } = checkOf(values);
        table.state = { ...table.state, cars: [{ ...table.state.cars[0], flames }] };
        // At 10 it is certain, and the tracker asks nothing.
        table.do(nextRound, ...(number.value % 10 ? [roll] : []));
        expect(table.state.cars[0]).toMatchObject({ fireNumber: number.value, isBurning: isAlight });
        if (isAlight) return;
        values = afterNextRound(values);
      }
    }),
  ));
