import { describe, expect, it } from 'vitest';
import { plainCell, type PrintedTable } from '@/core/table';
import { buildOf } from '../rules/design/build';
import { armorOf, type Design } from '../rules/design/design';
import { brokenLimits } from '../rules/design/limits';
import { STOCK_CARS, type StockId } from '../rules/vehicle/stock-cars';
import { comparisonTable, REBUILT_TABLE } from './showroom';
import { armorCard, performanceCard, weaponsTable } from './stock-card';

const cellsOf = ({ rows }: PrintedTable) => rows.map(({ cells }) => cells.map(plainCell));
const changed = (id: StockId, change: Partial<Design>) => buildOf({ ...STOCK_CARS[id], ...change });

describe('a stock car’s card', () => {
  it('shows the Blue Fury as printed, not as rebuilt', () => {
    expect(performanceCard('blue-fury')).toMatchObject({ Cost: '$46,612', Weight: '4,342 lb', 'Top speed': '156 mph' });
  });

  it('marks the Stiletto’s Legality of 6 as worked out, and gives it three sides of armor', () => {
    expect(performanceCard('stiletto').Legality).toBe('6*');
    expect(armorCard('stiletto')).toEqual({ 'Front armor': 12, 'Back armor': 12, 'Under armor': 10 });
  });

  it('gives the HW4000 three linked jets of flaming oil, and OTRS rockets that do 8d−2', () => {
    expect(cellsOf(weaponsTable('hw4000'))).toEqual([
      ['HL, front', '14', '4d−1', '30', '3'],
      ['SS, back', '—', 'Dropped', '18', '4'],
      ['OJ, left, linked', '—', 'Dropped', '3 ACFO', '3'],
      ['OJ, right, linked', '—', 'Dropped', '2 ACFO', '3'],
      ['OJ, back, linked', '—', 'Dropped', '3 ACFO', '3'],
      ['5 × OTRS R120, turret', '9', '8d−2', '1', '1'],
    ]);
  });
});

describe('what the showroom pages say about the printed figures', () => {
  it('five designs are legal, and only the Jackhammer matches in both cost and weight', () => {
    const rows = cellsOf(REBUILT_TABLE);
    const legal = rows.filter(([, isLegal]) => isLegal === 'Yes').map(([name]) => name);
    expect(legal).toEqual(['Igo', 'db405', 'Jackhammer', 'Cupola', 'HW4000']);
    expect(rows.filter(([, , cost, weight]) => cost === 'Same' && weight === 'Same')).toEqual([
      ['Jackhammer', 'Yes', 'Same', 'Same'],
    ]);
  });

  it('the Jackhammer’s one wrong figure heads its table', () => {
    expect(cellsOf(comparisonTable('jackhammer')).slice(0, 2)).toEqual([
      ['Maximum acceleration', '15', '14'],
      ['Cost', '$71,596', '$71,596 ✓'],
    ]);
  });

  it('the Blue Fury is legal with 3 points less armor, but not with 2', () => {
    const faults = (front: number) => brokenLimits(changed('blue-fury', { armor: armorOf(front, 35, 35, 45, 13, 20) }));
    expect([faults(52).length, faults(53).length]).toEqual([0, 1]);
  });

  it('the Zemon F1 costs and weighs what is printed with 20 seconds of ammunition a gun', () => {
    const weapons = STOCK_CARS['zemon-f1'].weapons.map((entry) => ({ ...entry, shots: 20 }));
    expect(changed('zemon-f1', { weapons }).figures).toMatchObject({ dollars: 248250, lb: 4223 });
  });

  it('the HW4000 has its printed price and cargo space with 10 shots of flaming oil', () => {
    const weapons = STOCK_CARS.hw4000.weapons.map((oil) => (oil.mount === 'right' ? { ...oil, specialShots: 4 } : oil));
    const { figures, bill } = changed('hw4000', { weapons });
    expect([figures.dollars, bill.freeCf]).toEqual([371525, 10.5]);
  });

  it('the Stiletto matches with an XLT body and 21 moved from its weight to its price', () => {
    expect(changed('stiletto', { xlt: true }).figures).toMatchObject({ dollars: 9870 - 21, lb: 1045 + 21 });
  });
});
