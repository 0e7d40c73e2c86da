import { describe, expect, it } from 'vitest';
import { buildOf } from './build';
import { compareFigures } from './compare-figures';
import { BLANK_DESIGN, engineOf, mounted, type Design } from './design';
import { PRINTED_FIGURES } from '../vehicle/printed-figures';
import { STOCK_CARS } from '../vehicle/stock-cars';

describe('the showroom, rebuilt from its parts', () => {
  it.each([
    // cost, lb, SR, top speed, max AC, mpg, Legality, free cf, weapon cf, wheel hits, engine hits
    ['blue-fury', 47011, 4373, 3.75, 155, 18, 21, 2, 6, 19, 7, 15],
    ['igo', 4027, 2239, 4.5, 96, 16, 49, 1, 15, 5, 4, 7],
    ['jackal-qf', 19158, 4655, 5.25, 89, 14, 16, 3, 31.55, 29, 8, 21],
    ['urbone', 22385, 4207, 4.25, 89, 17, 22, 5, 11.3, 45, 7, 18],
    ['cowboy', 37741, 4453, 4.5, 123, 16, 19, 6, 0.085, 56, 7, 12],
    ['dragon', 48130, 5885, 3.75, 121, 18, 11, 3, 36.83, 40, 10, 28],
    ['turtle', 55830, 4418, 3.75, 70, 18, 28, 3, 32, 25, 14, 9],
    ['db405', 66139, 3882, 2.75, 116, 21, 26, 4, 12.1, 27, 6, 11],
    ['jackhammer', 71596, 6652, 5.25, 129, 14, 14, 6, 29, 90, 11, 22],
    ['cupola', 106404, 8104, 5.75, 101, 12, 15, 9, 8.2, 150, 14, 18],
    ['zemon-f1', 248450, 4273, 1, 204, 27, 10, 5, -4.5, 58, 8, 27],
    ['hw4000', 371125, 14979, 5.25, 120, 14, 5, 4, 10.9, 125, 50, 75],
    ['stiletto', 8974, 1101, 5, 142, 15, 58, 6, 0.05, 14, 3, 5],
  ] as const)('%s costs $%i and weighs %i lb', (id, ...expected) => {
    const { figures: f, bill } = buildOf(STOCK_CARS[id]);
    const speed = [f.sr, f.topSpeed, f.maxAc, f.mpg];
    const space = [f.legality, bill.freeCf, bill.weaponCf];
    expect([f.dollars, f.lb, ...speed, ...space, f.wheelHits, f.engineHits]).toEqual(expected);
  });

  it('the Jackhammer differs from its listing only in maximum acceleration, which the book rounds up', () => {
    const rows = compareFigures(PRINTED_FIGURES.jackhammer, buildOf(STOCK_CARS.jackhammer));
    expect(rows.filter(({ agrees }) => !agrees)).toEqual([
      { label: 'Maximum acceleration', printed: '15', rebuilt: '14', agrees: false },
    ]);
    expect(rows).toContainEqual({ label: 'Mileage', printed: '14.2 mpg', rebuilt: '14.2 mpg', agrees: true });
  });

  it('the Jackhammer carries 435 lb for its 29 cf, and 18 lb more of unused weight', () => {
    expect(buildOf(STOCK_CARS.jackhammer)).toMatchObject({ figures: { cargoLb: 435 }, maxLoadLb: 453 });
  });

  it('the Cowboy reaches 141 mph in overdrive', () => {
    expect(buildOf(STOCK_CARS.cowboy).figures.overdriveSpeed).toBe(141);
  });
});

describe('options that no stock design uses, on a standard 150 cf body of $2,250 and 900 lb', () => {
  const added = (parts: Partial<Design>) => {
    const [before, after] = [BLANK_DESIGN, { ...BLANK_DESIGN, ...parts }].map((design) => buildOf(design).bill);
    const cf = after.total.cf - before.total.cf;
    // Each cubic foot filled saves 5 lb of cargo walls.
    const amounts = [after.total.dollars - before.total.dollars, after.total.lb - before.total.lb + 5 * cf, cf];
    return amounts.map((amount) => Number(amount.toFixed(4)));
  };
  const turretGun = [mounted('mg50', 'turret', 20)];

  // prettier-ignore
  it.each<[string, Partial<Design>, number[]]>([
    ['SHD ammunition costs ten times as much and weighs a quarter more', { weapons: [mounted('mg50', 'front', 0, { specialShots: 20 })] }, [9200, 262.5, 15]],
    ['incendiary grenades are $650 a cubic foot', { weapons: [mounted('gl', 'front', 0, { specialShots: 30 })] }, [3500, 320, 21]],
    ['white phosphorus doubles the price of mortar shells', { weapons: [mounted('mortar', 'front', 0, { specialShots: 12 })] }, [8000, 800, 41]],
    ['claymores are $200 a cubic foot', { weapons: [mounted('md', 'back', 0, { specialShots: 2 })] }, [1200, 90, 16]],
    ['an infrared laser costs half as much again', { weapons: [mounted('ll', 'front', 0, { option: 'infrared' })] }, [7500, 125, 10]],
    ['a second rocket of a size on a side is discounted, whatever its warhead', { weapons: [mounted('r60', 'front', 0, { option: 'pur' }), mounted('r60', 'front', 0, { option: 'wp' })] }, [2755, 280, 18]],
    ['rockets on different sides get no discount', { weapons: [mounted('r60', 'front'), mounted('r60', 'back')] }, [1900, 320, 24]],
    ['a luggage turret takes a fifth of its size from the body', { weapons: turretGun, turret: 'luggage' }, [5400, 292, 3.8]],
    ['a turret grows to hold ammunition put in it', { weapons: turretGun, turret: 'luggage', ammoInTurret: true }, [5450, 295, 3]],
    ['two different weapons take one link', { weapons: [mounted('mg22', 'front'), mounted('mg30', 'front', 0, { link: 'previous' })] }, [3250, 110, 14]],
    ['racing tires cost as much as the body', { tires: 'racing' }, [2250, 0, 0]],
    ['an armored tank is $15, 12 lb and 0.2 cf a gallon', { tank: 'armored' }, [50, 50, 0.5]],
    ['a second engine is paid for in full', { engines: [engineOf(150), engineOf(25, 'cheap')] }, [200, 125, 5]],
    ['a cheater pack is $500, 15 lb and half a cubic foot', { equipment: { 'cheater-pack': 2 } }, [1000, 30, 1]],
    ['active suspension is $4,000, 100 lb and 4 cf', { equipment: { 'active-suspension': 1 } }, [4000, 100, 4]],
    ['a wheelie bar is a tenth of the body’s cost and a twentieth of its weight', { equipment: { 'wheelie-bar': 1 } }, [225, 45, 2]],
    ['a fake weapon is $200, 25 lb and 1 cf', { equipment: { 'fake-weapon': 1 } }, [200, 25, 1]],
    ['collision spikes are bought for each side', { collisionSpikes: ['front', 'left'] }, [400, 60, 10]],
    ['10 points on each front wheel are $150 and 50 lb', { wheelGuards: [10, 10, 0, 0] }, [150, 50, 0]],
    ['a house item counts as the players priced it', { houseItems: [{ name: 'Ejector seat', dollars: 900, lb: 40, cf: 2 }] }, [900, 40, 2]],
  ])('%s', (_, parts, expected) => expect(added(parts)).toEqual(expected));

  it('beside a turbocharger a supercharger adds 40%, not 65%', () => {
    const { working } = buildOf({ ...BLANK_DESIGN, engines: [engineOf(100, 'ho', { turbos: 1, supercharger: true })] });
    expect(working.topSpeed.steps[0].label).toMatch(/^170 hp/);
  });

  it('a wheelie bar raises the maximum acceleration by 5', () => {
    expect(buildOf({ ...BLANK_DESIGN, equipment: { 'wheelie-bar': 1 } }).figures.maxAc).toBe(20);
  });

  it('SR is never better than 0.25', () => {
    const equipment = { 'active-suspension': 1, 'traction-control': 1 };
    expect(buildOf({ ...STOCK_CARS['zemon-f1'], cf: 99, equipment }).figures.sr).toBe(0.25);
  });
});
