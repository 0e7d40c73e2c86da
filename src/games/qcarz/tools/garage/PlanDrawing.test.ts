import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { BLANK_DESIGN, mounted } from '../../rules/design/design';
import { STOCK_CARS } from '../../rules/vehicle/stock-cars';
import { PlanDrawing } from './PlanDrawing';

const drawn = (design) => render(h(PlanDrawing, { design }));
const words = (design) => [...drawn(design).matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join(' ');
const shadedArcs = (design) => drawn(design).match(/fill-opacity/g)?.length ?? 0;

test('the HW4000’s plan has its eight people, its turret, and each side’s armor and weapons', () => {
  expect(words(STOCK_CARS.hw4000)).toBe('D G G P P P P P Turret 5×R120 60 HL 50 OJ 50 OJ 54 SS, OJ Top 20 Under 20');
});

test('the Stiletto’s plan has armor on three sides only', () => {
  expect(words(STOCK_CARS.stiletto)).toBe('D P 12 MG50 12 Under 10');
});

test('a gun covers its own arc, a turret all four, and a dropped weapon none', () => {
  const designs = [STOCK_CARS['blue-fury'], STOCK_CARS.cupola, { ...BLANK_DESIGN, weapons: [mounted('md', 'back')] }];
  expect(designs.map(shadedArcs)).toEqual([1, 4, 0]);
});

test('a crowded design says that there is more than it shows', () => {
  const weapons = ['mg22', 'mg30', 'mg50', 'r45'].map((id) => mounted(id, 'front'));
  expect(words({ ...BLANK_DESIGN, passengers: 999, weapons })).toContain('D P P P P P P + 0 MG22, MG30, +2 more');
});
