import { d6, diceText } from '@/core/dice';
import { signed } from '@/core/format';
import { defineTable } from '@/core/table';
import { COVER_DIFFICULTY, LESS_EXPOSED_DIFFICULTY, MOVEMENT, TARGETS } from '../rules/combat/aiming';
import { collide } from '../rules/combat/collision';
import { ENGINE_RESULTS } from '../rules/combat/engine-damage';
import { impactHazard } from '../rules/combat/hit';
import { LOCATION_NAMES, LOCATIONS } from '../rules/combat/locations';

const problem = (
  id: string,
  situation: string,
  difficulty: number | string,
): Record<'id' | 'situation' | 'adds', string> => ({
  id,
  situation,
  adds: typeof difficulty === 'number' ? signed(difficulty) : difficulty,
});

export const AIMING_TABLE = defineTable({
  id: 'aiming',
  caption: 'Aiming problems',
  rows: [
    ...MOVEMENT.map(({ across, diagonal, difficulty }) =>
      problem(`over-${across}`, `Crossing your view above ${across} km/h (${diagonal} at 45°)`, difficulty),
    ),
    problem('cover', 'Partly behind a car, a wall or trees', COVER_DIFFICULTY),
    problem('small-side', 'A vehicle’s small side, or a bike', TARGETS['car-end'].difficulty),
    problem('bike-end', 'A bike’s small side', TARGETS['bike-end'].difficulty),
    problem('less-exposed', 'The less exposed side of the target', LESS_EXPOSED_DIFFICULTY),
    problem('person', 'A person', TARGETS.person.difficulty),
    problem('steering', 'Steering hazard, before handling', '+ half of it'),
  ],
  rowId: ({ id }) => id,
  columns: [
    { head: 'Situation', cell: ({ situation }) => situation },
    { head: 'Difficulty', cell: ({ adds }) => adds },
  ],
});

export const LOCATION_TABLE = defineTable({
  id: 'locations',
  caption: 'Damage locations',
  rows: LOCATIONS,
  roll: { dice: d6(1), from: ({ from }) => from },
  columns: [
    { head: 'Die', cell: ({ from }) => from },
    { head: 'Car', cell: ({ car }) => (car === 'gunner' ? 'Gunner, or tires if there is none' : LOCATION_NAMES[car]) },
    { head: 'Bike', cell: ({ bike }) => LOCATION_NAMES[bike] },
  ],
});

export const DAMAGE_HAZARD_TABLE = defineTable({
  id: 'damage-hazard',
  caption: 'Hazard from damage',
  rows: [2, 4, 6, 8, 10, 12].map((damage) => ({ damage, hazard: impactHazard(damage, 0, false).value })),
  columns: [
    { head: 'Damage', cell: ({ damage }) => damage },
    { head: 'Hazard', cell: ({ hazard }) => signed(hazard) },
  ],
});

export const ENGINE_TABLE = defineTable({
  id: 'engine',
  caption: 'Damage to the engine',
  rows: ENGINE_RESULTS,
  rowId: ({ id }) => id,
  roll: { dice: d6(1), from: ({ from }) => from },
  columns: [
    { head: 'Die', cell: ({ from }) => from },
    { head: 'Result', cell: ({ name }) => name },
    { head: 'Effect', cell: ({ effect }) => effect },
  ],
});

function collisionText(kmh: number, heavier: boolean): string {
  const { dice, hits } = collide({ into: 'obstacle', kmh, heavier });
  return diceText(d6(dice, hits.value));
}

export const COLLISION_TABLE = defineTable({
  id: 'collisions',
  caption: 'Collision damage, worked out for some speeds',
  rows: [10, 20, 40, 60, 80, 100, 140, 200].map((kmh) => ({ kmh })),
  columns: [
    { head: 'km/h', cell: ({ kmh }) => kmh },
    { head: 'Damage', cell: ({ kmh }) => collisionText(kmh, false) },
    { head: 'If much heavier', cell: ({ kmh }) => collisionText(kmh, true) },
  ],
});
