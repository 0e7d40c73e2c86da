import type { StockId } from './stock-cars';

/** The book's stat blocks, slips and all. */
export const PRINTED_BLOCKS: Readonly<Record<StockId, string>> = {
  'blue-fury':
    'Blue Fury - 150 cf. standard low profile XLT Sport body, FWD, Sport suspension, HiPro tires [7], 260 hp Turbocharged HO engine [15], 20 gallon self-sealing tank [8], driver, 3 passengers, MG50 [4] front (20), SD [3] back (10), spoiler, targeting computer, custom paint job. SR 3.75, TS 156, AC 7 (max 18), 20 mpg@65. SLO Armor: F55, L35, R35, B45, T13, U20. Cargo 1 cf. Max load 15 lb. $46,612, 4342 lb. Legality 2.',
  igo: 'Igo - 80 cf. cheap body, FWD, regular tires [4], 70 hp cheap engine [7], 5 gallon tank [4], driver, passenger, MG22 [1] front (25), spare tire [4] back (external). SR 4.75, TS 96, AC 5 (max 15), 49 mpg@65. Normal Armor: F28, L21, R21, B27, T9, U13. Cargo 15 cf. Max load 225 lb. $3,778, 2240 lb. Legality 1.',
  'jackal-qf':
    'Jackal QF - 160 cf. cheap utility body, RWD, Sporty suspension, regular tires [8], 240 hp engine [21], 15 gallon tank [4], driver, passenger, GMG30 [2] front (10), ramplate. SR 5.5, TS 109, AC 9 (max 13), 19 mpg@65. Normal Armor: F44, L25, R25, B27, T9, U13. Cargo 31 cf. Max load 465 lb. $19,690, 4477 lb. Legality 3.',
  urbone:
    'Urbone - 145 cf. standard body, FWD, Sporty suspension, HiPro tires [7], 200 hp engine [18], 10 gallon tank [4], driver, gunner, 2 MG30s [2] front (15|15) with link, MG30 [2] left (10), MG30 [2] right (10), MG30 [2] back (10), luxury trim (custom wheels $1600). SR 4, TS 90, AC 10 (max 17), 22 mpg@65. Normal Armor: F46, L30, R30, B35, T15, U20. Cargo 5.5 cf. Max load 82.5 lb. $31,493, 4198 lb. Legality 6.',
  cowboy:
    'Cowboy - 154 cf. standard low profile body, RWD, regular tires [7], 248 hp Supercharged HO engine [11], 20 gallon self-sealing tank [8], driver, 2 passengers, C35 [7] front (9), spare tire [7], overdrive. SR 4.5, TS 123 (135 w/overdrive), AC 8 (4 w/overdrive, max 16), 19 mpg@65. FP SLO Armor: F40, L35, R35, B30, T11, U13. $36,585, 4449 lb. Legality 6.',
  dragon:
    'Dragon - 200 cf. standard low profile XLT body, AWD, Sporty suspension, FP HiPro tires [10], 512 hp Supercharged engine [28], 15 gallon self-sealing tank [8], driver, passenger, FT [3] front (20), GL [3] front (30). SR 4, TS 123, AC 12 (max 18), 11 mpg@65. FP Armor: F45, L25, R25, B30, T17, U20. Cargo 36 cf. Max load 540 lb. $42,880, 5795.5 lb. Legality 3.',
  turtle:
    'Turtle - 145 cf. standard very low profile XLT body, FWD, reinforced wheels [14], 100 hp engine [9], 20 gallon self-sealing armored tank [20], driver, 2 passengers, laser [2] front. SR 3.75, TS 73, AC 6 (max 18), 29 mpg@65. LRFP CA Armor: F55, L50, R50, B50, T23, U30. Cargo 28.25 cf. Max load 423 lb. $55630, 4199 lb. Legality 3.',
  db405:
    'db405 - 130 cf. expensive low profile XLT Sport body, RWD, Sporty suspension, HiPro tires [6], 180 hp SHO engine [11], 10 gallon self-sealing tank [8], driver, passenger, 2 R45s [1] front, MD [2] back (8), antilock brakes, AI targeting computer, convertible top, fire-extinguisher, electronic traction control, wheelguards [5] on all four wheels. SR 3, TS 116, AC 8 (max 21), 26 mpg@65. LR SLO Armor: F55, L35, R35, B45, T11, U20. Cargo 11 cf. Max load 165 lb. $70,999, 3894 lb. Legality 4.',
  jackhammer:
    'Jackhammer - 230 cf. standard body, RWD, regular tires [11], 300 hp HO engine [22], 20 gallon gas tank [4], driver, gunner, C60 [7] front (12 regular, 12 AP), MD [2] back (8), AI targeting computer. SR 5.25, TS 129, AC 5 (max 15), 14.2 mpg@65. SLO Armor: F50, L35, R35, B35, T5, U19. Cargo 29 cf. Max load 435 lb. $71,596, 6652 lb. Legality 6.',
  cupola:
    'Cupola - 280 cf. standard high profile Sport Utility body, AWD, FP tires [14], spare tire [14], 240 hp HO engine [18], 20 gallon gas tank [4], driver, gunner, 14 R120s [1] in hidden turret (7 linked pairs). SR 5.75, TS 101, AC 5 (max 12), 15.3 mpg@65. FP Armor: F14, L10, R10, B10, T12, U2. Cargo 8 cf. Max load 120 lb. $106,382, 8106 lb. Legality 9.',
  'zemon-f1':
    'Zemon F1 - 175 cf. expensive very low profile XLT Sport body, AWD, Racing suspension, Racing Slicks, 800 hp Twin-Turbocharged EX engine (27 hits), 30 gallon tank, driver, passenger, 2 linked GMG30s front (25|25), spoiler, electronic traction control. SR 1, TS 207, AC 14 (max 27), 10 mpg@65. LRFP CA Armor: F25, L15, R15, B25, T10, U10. $248,250, 4223 lb. Legality 5.',
  hw4000:
    'HW4000 - 500 cf. expensive low profile body, RWD, Sporty suspension, FP reinforced HiPro tires, 1000 hp HO engine (75 hits), 50 gallon self-sealing armored tank, driver, 2 gunners, 5 passengers, HL front, SS back (18), 3 linked OJ w/ACFO left right and back (3|2|3), 5 OTRS R120s in hidden turret, 2 AI targeting computers, fire extinguisher, luxury fittings ($12,500). SR 5.75, TS 120, AC 10 (max 11), 5 mpg@65. LRFP CA Armor: F60, L50, R50, B54, T20, U20. Cargo 10.5 cf. Max load 157.5 lb. $371,525, 14,995 lb. Legality 4.',
  stiletto:
    'Stiletto - 35 cf. expensive motorcycle body, regular tires [3], 100 hp HO engine [1], 3 gallon tank [4], driver, passenger, MG50 [4] front (10). SR 5, TS 149, AC 11 (max 15), 59 mpg@65. Normal Armor: F12, B12, U10. No cargo. $9,870, 1045 lb.',
};
