import { armorOf, BLANK_DESIGN, engineOf, mounted, type Design } from '../design/design';

const stock = (parts: Partial<Design>): Design => ({ ...BLANK_DESIGN, ...parts });

// prettier-ignore
const LISTED = {
  'blue-fury': stock({
    name: 'Blue Fury', cf: 150, profile: 'low', xlt: true, style: 'sport', drivetrain: 'fwd', suspension: 'sport',
    tires: 'hipro', engines: [engineOf(200, 'ho', { turbos: 1 })], tank: 'self-sealing', gallons: 20, passengers: 3,
    weapons: [mounted('mg50', 'front', 20), mounted('sd', 'back', 10)],
    equipment: { spoiler: 1, 'targeting-computer': 1, 'custom-paint': 1 },
    armorType: 'slo', armor: armorOf(55, 35, 35, 45, 13, 20), ac: 7,
  }),
  igo: stock({
    name: 'Igo', cf: 80, material: 'cheap', drivetrain: 'fwd', spares: ['back'],
    engines: [engineOf(70, 'cheap')], gallons: 5, passengers: 1,
    weapons: [mounted('mg22', 'front', 25)],
    armor: armorOf(28, 21, 21, 27, 9, 13), ac: 5,
  }),
  'jackal-qf': stock({
    name: 'Jackal QF', cf: 160, material: 'cheap', style: 'utility', suspension: 'sporty',
    engines: [engineOf(240)], gallons: 15, passengers: 1,
    weapons: [mounted('gmg30', 'front', 10)],
    equipment: { ramplate: 1 },
    armor: armorOf(44, 25, 25, 27, 9, 13), ac: 9,
  }),
  urbone: stock({
    name: 'Urbone', cf: 145, drivetrain: 'fwd', suspension: 'sporty', tires: 'hipro',
    engines: [engineOf(200)], gallons: 10, gunners: 1,
    weapons: [
      mounted('mg30', 'front', 15, { count: 2, link: 'all' }),
      mounted('mg30', 'left', 10), mounted('mg30', 'right', 10), mounted('mg30', 'back', 10),
    ],
    luxuryDollars: 1600, luxuryNote: 'custom wheels',
    armor: armorOf(46, 30, 30, 35, 15, 20), ac: 10,
  }),
  cowboy: stock({
    name: 'Cowboy', cf: 154, profile: 'low', spares: ['inside'],
    engines: [engineOf(150, 'ho', { supercharger: true })], tank: 'self-sealing', gallons: 20, passengers: 2,
    weapons: [mounted('c35', 'front', 9)],
    equipment: { overdrive: 1 },
    armorType: 'slo', armorOption: 'fp', armor: armorOf(40, 35, 35, 30, 11, 13), ac: 8,
  }),
  dragon: stock({
    name: 'Dragon', cf: 200, profile: 'low', xlt: true, drivetrain: 'awd', suspension: 'sporty',
    tires: 'hipro', fireproofWheels: true,
    engines: [engineOf(310, 'normal', { supercharger: true })], tank: 'self-sealing', gallons: 15, passengers: 1,
    weapons: [mounted('ft', 'front', 20), mounted('gl', 'front', 30)],
    armorOption: 'fp', armor: armorOf(45, 25, 25, 30, 17, 20), ac: 12,
  }),
  turtle: stock({
    name: 'Turtle', cf: 145, profile: 'very-low', xlt: true, drivetrain: 'fwd', reinforcedWheels: true,
    engines: [engineOf(100)], tank: 'self-sealing-armored', gallons: 20, passengers: 2,
    weapons: [mounted('l', 'front')],
    armorType: 'ca', armorOption: 'lrfp', armor: armorOf(55, 50, 50, 50, 23, 30), ac: 6,
  }),
  db405: stock({
    name: 'db405', cf: 130, material: 'expensive', profile: 'low', xlt: true, style: 'sport', suspension: 'sporty',
    tires: 'hipro', engines: [engineOf(180, 'sho')], tank: 'self-sealing', gallons: 10, passengers: 1,
    weapons: [mounted('r45', 'front', 0, { count: 2 }), mounted('md', 'back', 8)],
    equipment: { 'antilock-brakes': 1, 'ai-computer': 1, 'convertible-top': 1, 'fire-extinguisher': 1, 'traction-control': 1 },
    wheelGuards: [5, 5, 5, 5],
    armorType: 'slo', armorOption: 'lr', armor: armorOf(55, 35, 35, 45, 11, 20), ac: 8,
  }),
  jackhammer: stock({
    name: 'Jackhammer', cf: 230, engines: [engineOf(300, 'ho')], gallons: 20, gunners: 1,
    weapons: [mounted('c60', 'front', 12, { specialShots: 12 }), mounted('md', 'back', 8)],
    equipment: { 'ai-computer': 1 },
    armorType: 'slo', armor: armorOf(50, 35, 35, 35, 5, 19), ac: 5,
  }),
  cupola: stock({
    name: 'Cupola', cf: 280, profile: 'high', style: 'sport-utility', drivetrain: 'awd',
    fireproofWheels: true, spares: ['inside'], engines: [engineOf(240, 'ho')], gallons: 20, gunners: 1,
    weapons: [mounted('r120', 'turret', 0, { count: 14, link: 'pairs' })],
    armorOption: 'fp', armor: armorOf(14, 10, 10, 10, 12, 2), ac: 5,
  }),
  'zemon-f1': stock({
    name: 'Zemon F1', cf: 175, material: 'expensive', profile: 'very-low', xlt: true, style: 'sport',
    drivetrain: 'awd', suspension: 'racing', tires: 'slicks',
    engines: [engineOf(500, 'ex', { turbos: 2 })], gallons: 30, passengers: 1,
    weapons: [mounted('gmg30', 'front', 25, { count: 2, link: 'all' })],
    equipment: { spoiler: 1, 'traction-control': 1 },
    armorType: 'ca', armorOption: 'lrfp', armor: armorOf(25, 15, 15, 25, 10, 10), ac: 14,
  }),
  hw4000: stock({
    name: 'HW4000', cf: 500, material: 'expensive', profile: 'low', suspension: 'sporty',
    tires: 'hipro', reinforcedWheels: true, fireproofWheels: true,
    engines: [engineOf(1000, 'ho')], tank: 'self-sealing-armored', gallons: 50, gunners: 2, passengers: 5,
    weapons: [
      mounted('hl', 'front'),
      mounted('ss', 'back', 18),
      mounted('oj', 'left', 0, { specialShots: 3 }),
      mounted('oj', 'right', 0, { specialShots: 2, link: 'previous' }),
      mounted('oj', 'back', 0, { specialShots: 3, link: 'previous' }),
      mounted('r120', 'turret', 0, { count: 5, option: 'otrs' }),
    ],
    equipment: { 'ai-computer': 2, 'fire-extinguisher': 1 }, luxuryDollars: 12500,
    armorType: 'ca', armorOption: 'lrfp', armor: armorOf(60, 50, 50, 54, 20, 20), ac: 10,
  }),
  stiletto: stock({
    name: 'Stiletto', vehicle: 'motorcycle', cf: 35, material: 'expensive',
    engines: [engineOf(100, 'ho')], gallons: 3, passengers: 1,
    weapons: [mounted('mg50', 'front', 10)],
    armor: armorOf(12, 0, 0, 12, 0, 10), ac: 11,
  }),
};

/** Each id is that of the car's rule. */
export type StockId = keyof typeof LISTED;
/** The parts of the book's 13 designs. The figures that it prints for them are in `printed-figures.ts`. */
export const STOCK_CARS: Readonly<Record<StockId, Design>> = LISTED;
export const STOCK_IDS = Object.keys(LISTED) as StockId[];
