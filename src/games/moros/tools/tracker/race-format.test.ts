import { expect, test } from 'vitest';
import { playFormat } from '@/saves/play';
import { readSave } from '@/saves/store';
import { figuresOf } from '../../rules/vehicle/card';
import { RACE_FORMAT } from './race-format';

/** A van as version 1 saved it after 2 tire damage, which had come straight off its figures. */
const OLD_VAN = {
  ...{ name: 'Van', bike: false, kmh: 60, acceleration: 10, cruiseKmh: 100, slopeBonus: 0 },
  ...{ curveHandling: -1, impactHandling: 2, gyro: false, targeting: false, carried: 1, impact: 2, steering: 4 },
  ...{ unreliable: true, dead: false, burning: true, timers: { smoke: 3, flame: 0, restart: 0 } },
  armour: { front: 3, back: 3, left: 0, right: 2, top: 2, underside: 3 },
  weapons: [{ weapon: 'gun-turret', side: 'front', ammo: 17, hits: 2 }],
  supplies: [{ id: 'smoke-system', uses: 2 }],
  crew: [{ role: 'driver', person: 'gang-driver', driving: 4, aiming: 4, wounds: 1 }],
};

test('A version 1 race keeps every figure, and its crew gain their Engineer skill', () => {
  const data = { round: 3, state: { racers: [{ id: 4, card: OLD_VAN }] }, log: {}, undo: [] };
  const text = JSON.stringify({ version: 1, name: 'Van', data, savedAt: 1 });
  const { racers, due } = readSave(playFormat(RACE_FORMAT), 'glovebox:game:moros/a', text).data.state;
  expect({ racers, due }).toMatchObject({ racers: [{ id: 4, card: OLD_VAN }], due: [] });
  expect(figuresOf(racers[0].card)).toEqual({ acceleration: 10, cruiseKmh: 100, curveHandling: -1, impactHandling: 2 });
  expect(racers[0].card.crew[0]).toMatchObject({ engineer: 5, killed: false });
});
