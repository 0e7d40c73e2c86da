import { d6 } from '@/core/dice';
import { figure } from '@/core/format';
import { defineTable, type PrintedTable } from '@/core/table';
import { KMH_BELOW_CRUISE, NEAR_CRUISE_GAIN, PAST_CRUISE_GAIN } from '../rules/driving/acceleration';
import { BRAKING, SLIDES } from '../rules/driving/braking';
import { curveAt, PRINTED_CURVE_KMH, TILES_SIDEWAYS, tilesForward } from '../rules/driving/curves';
import { HAZARD_RESULTS } from '../rules/driving/steering';
import { SLOPES, type Slope } from '../rules/driving/terrain';
import { fraction } from './fractions';

export const ACCELERATION_TABLE = defineTable({
  id: 'acceleration',
  caption: 'The most you can gain in a second',
  rows: [
    { speed: `Up to ${KMH_BELOW_CRUISE['30-below']} km/h below cruising speed`, gain: 'The car’s acceleration' },
    { speed: 'From there to cruising speed', gain: `${NEAR_CRUISE_GAIN} km/h` },
    { speed: 'From cruising to maximum speed', gain: `${PAST_CRUISE_GAIN} km/h` },
  ],
  columns: [
    { head: 'Speed', cell: ({ speed }) => speed },
    { head: 'Gain', cell: ({ gain }) => gain },
  ],
});

export const BRAKING_TABLE = defineTable({
  id: 'braking',
  caption: 'Fast deceleration',
  rows: BRAKING,
  columns: [
    { head: 'Speed shed', cell: ({ from }) => `${from} km/h` },
    { head: 'Hazard', cell: ({ hazard }) => hazard || 'None' },
  ],
});

export const SLIDE_TABLE = defineTable({
  id: 'slide',
  caption: 'Sliding under braking',
  rows: SLIDES,
  roll: { dice: d6(1), from: ({ from }) => from },
  columns: [
    { head: 'Die', cell: ({ from }) => from },
    { head: 'The car pulls', cell: ({ tiles, toward }) => `${tiles} tiles ${toward}` },
  ],
});

function curveCell(kmh: number, tilesSideways: number): string {
  const curve = curveAt(kmh, tilesSideways);
  if (!curve) return 'X';
  return curve.turn ? `${curve.hazard} ${curve.turn === 'half' ? 'H' : 'Q'}` : String(curve.hazard);
}

function curveTable(id: string, caption: string, speeds: readonly number[]): PrintedTable {
  return defineTable({
    id,
    caption,
    rows: speeds.map((kmh) => ({ kmh })),
    columns: [
      { head: 'km/h', cell: ({ kmh }) => kmh },
      { head: 'Tiles ahead', cell: ({ kmh }) => tilesForward(kmh) },
      ...TILES_SIDEWAYS.map((tiles) => ({
        head: String(tiles),
        cell: ({ kmh }: { kmh: number }): string => curveCell(kmh, tiles),
      })),
    ],
  });
}

export const CURVE_TABLE = curveTable('curves', 'Curve hazard, by tiles moved sideways', PRINTED_CURVE_KMH);
export const FAST_CURVE_TABLE = curveTable('fast-curves', 'House rule: the curve table extended', [50, 60, 100, 200]);

export const HAZARD_RESULT_TABLE = defineTable({
  id: 'hazard-results',
  caption: 'Hazard results',
  rows: HAZARD_RESULTS,
  rowId: ({ name }) => name,
  columns: [
    { head: 'Hazard', cell: ({ from }) => from },
    { head: 'Result', cell: ({ name }) => name },
    { head: 'Effect', cell: ({ effect }) => effect },
    { head: 'km/h', cell: ({ kmhLost }) => (kmhLost ? figure(-kmhLost) : '—') },
  ],
});

export const SLOPE_TABLE = defineTable<Slope>({
  id: 'slopes',
  caption: 'Slopes',
  rows: Object.values(SLOPES),
  columns: [
    { head: 'Slope', cell: ({ name }) => name },
    { head: 'Speed change', cell: ({ kmh }) => `${kmh} km/h` },
    { head: 'Collision above', cell: ({ collisionKmh }) => `${collisionKmh} km/h` },
    { head: 'Jump', cell: ({ jumpSeconds }) => (jumpSeconds ? `${fraction(jumpSeconds)} s` : 'None') },
    { head: 'Gradient', cell: ({ gradientPercent }) => `${gradientPercent}%` },
  ],
});
