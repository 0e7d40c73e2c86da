import type { Design } from '../design/design';
import { DESIGN_FIELDS } from '../design/design-fields';
import { ARMORED_SIDES } from '../design/parts/armor';
import { overdriveAcceleration } from '../design/top-speed';
import type { Figures } from '../vehicle/printed-figures';
import { SIDES, type Side } from '../vehicle/sides';
import { figure, IS, loosely, measure, NUMBER, part, WHOLE, type Part, type Term } from './part';
import { CUBIC_FEET } from './read-chassis';
import { attempt, give, numberIn, Unusable, within, type Reading } from './reading';

type Listed = Record<keyof Figures, string>;

const POUNDS = 'lbs?|pounds';
const IN_OVERDRIVE = `${WHOLE} ?(?:mph(?:/s)? )?(?:w/ ?|with |in )${loosely('over drive')}`;

function report(listed: Partial<Listed>, reading: Reading): void {
  const figures = Object.entries(listed).map(([key, typed]) => [key, numberIn(typed)]);
  give(reading.printed, Object.fromEntries(figures), reading);
}

/** Figures that are worked out from the parts, and so are only checked. */
const TOTALS = part<Listed>({
  terms: [
    figure('sr', `(?:sr|slide rating)${IS}(\\d{0,9}[.,]\\d\\d?(?!\\d)|\\d{1,9})`),
    figure('topSpeed', `(?:ts|top speed)${IS}${WHOLE}(?: ?mph)?`),
    [IN_OVERDRIVE, ([overdriveSpeed], { topSpeed }) => topSpeed !== undefined && { overdriveSpeed }],
    figure('mpg', `(?:${measure('mpg', 'mpg|mileage')})(?: ?(?:@|at) ?\\d{1,3}(?: ?mph)?)?`),
    figure('cargoCf', `cargo(?: space)?${IS}${NUMBER} ?${CUBIC_FEET}|${NUMBER} ?${CUBIC_FEET}\\.? (?:of )?cargo`),
    ['no cargo', { cargoCf: '0' }],
    figure('cargoLb', `max(?:imum|\\.)? load${IS}${NUMBER} ?(?:${POUNDS})`),
    // In "$950, 800 lb" the last three digits are the weight.
    figure('dollars', `(?:(?:total )?(?:cost|price)${IS}\\$?|\\$) ?${NUMBER}(?!\\.\\d| ?(?:${POUNDS}))`),
    figure('lb', measure(POUNDS, '(?:total )?weight')),
    figure('legality', `legality${IS}${WHOLE}`),
  ],
  isNamed: (found) => Object.keys(found).length > 0,
  read({ dollars, lb, ...others }, reading) {
    report(others, reading);
    if (dollars) reading.amounts.dollars.push(numberIn(dollars) ?? 0);
    if (lb) reading.amounts.lb.push(numberIn(lb) ?? 0);
  },
});

const ACCELERATION = part<{ ac: string; halved: string; maxAc: string }>({
  terms: [
    figure('ac', `(?:ac|acc|accel\\.?|acceleration)${IS}${WHOLE}(?: ?mph/s)?`),
    figure('halved', IN_OVERDRIVE),
    figure('maxAc', `max(?:imum|\\.)?${IS}${WHOLE}`),
  ],
  isNamed: ({ ac }) => Boolean(ac),
  read({ ac, halved, maxAc }, reading) {
    give(reading.design, { ac: within(DESIGN_FIELDS.ac, ac) }, reading);
    report({ maxAc }, reading);
    const { value } = overdriveAcceleration(reading.design.ac);
    if (halved && Number(halved) !== value)
      reading.disagreements.push(`Acceleration in overdrive: listed as ${halved}, but the rules give ${value}.`);
  },
});

const EVERY_SIDE = 'all (?:a?round|over|sides)';
const BOTH_SIDES = '(?:(?:each|per|both) )?sides?';
const SIDE_WORDS: Readonly<Record<Side, string>> = {
  front: 'front|f',
  left: `left(?: side)?|${BOTH_SIDES}|l`,
  right: `right(?: side)?|${BOTH_SIDES}|r`,
  back: 'back|rear|b',
  top: 'top|roof|t',
  under: 'under(?:body|side)?|bottom|u',
};
const SIDE = `(?:${EVERY_SIDE}|${Object.values(SIDE_WORDS).join('|')})(?![a-z])`;
const SOME_SIDES = `(${SIDE}(?:(?: ?[/&] ?| and )${SIDE}){0,5})`;

type Armor = Design & Record<Side, string> & { noun: true; row: string };

/** “F40”, “L/R 25” or “F/L/R 40/25/25”. */
function pointsOn(words = '', points = ''): Partial<Armor> | false {
  const sides = words
    .split(/ ?[/&] ?| and /i)
    .flatMap((word) => SIDES.filter((side) => new RegExp(`^(?:${EVERY_SIDE}|${SIDE_WORDS[side]})$`, 'i').test(word)));
  const each = points.split('/');
  const fits = each.length === 1 || each.length === sides.length;
  return fits && Object.fromEntries(sides.map((side, i) => [side, each[i] ?? points]));
}

const ARMOR_TERMS: readonly Term<Armor>[] = [
  ['armou?r', { noun: true }],
  ['lr/? fp|fp/? lr|laser reflective,? fire proof|fire proof,? laser reflective', { armorOption: 'lrfp' }],
  ['fp|fire proof', { armorOption: 'fp' }],
  ['lr|laser reflective', { armorOption: 'lr' }],
  ['slo|sloped', { armorType: 'slo' }],
  ['ca|chambered', { armorType: 'ca' }],
  ['normal|regular|standard|std', { armorType: 'normal' }],
  [
    `${SOME_SIDES}(?: armou?r)?${IS}((?:\\d{1,9}/){1,5}\\d{1,9}|${WHOLE})(?: each)?`,
    ([sides, points]) => pointsOn(sides, points),
  ],
  [
    `${WHOLE}(?: points| pts)?(?: armou?r)?(?: on)? ?${SOME_SIDES}(?!\\d)`,
    ([points, sides]) => pointsOn(sides, points),
  ],
  [`(\\d{1,4}(?:(?: ?[/,-] ?| )\\d{1,4}\\b(?! ?[a-z])){0,5})`, ([row], { noun, front }) => !!noun && !front && { row }],
  ['(\\d{1,4}(?:/\\d{1,4}){5})', ([row]) => ({ row, noun: true })],
];

const ARMOR = part<Armor>({
  terms: ARMOR_TERMS,
  isNamed: (found) => (found.noun ? Object.keys(found).length > 1 : SIDES.some((side) => found[side])),
  isSure: (found) => Object.keys(found).length > 1,
  isLenient: ({ noun }) => Boolean(noun),
  read({ armorType, armorOption, row, ...found }, reading) {
    const { design } = reading;
    give(design, { armorType, armorOption }, reading);
    const numbers = row?.match(/\d+/g) ?? [];
    const order = numbers.length === SIDES.length ? SIDES : ARMORED_SIDES[design.vehicle];
    if (row && numbers.length !== order.length)
      throw new Unusable(`It needs a figure for each of ${order.join(', ')}.`);
    for (const side of SIDES) {
      const points = found[side] ?? numbers[order.indexOf(side)];
      if (points)
        attempt(`${side} ${points}`, reading, () =>
          give(design.armor, { [side]: within(DESIGN_FIELDS.armor, points) }, reading),
        );
    }
  },
});

/** What follows the list of parts. */
export const FIGURE_PARTS: readonly Part[] = [TOTALS, ACCELERATION, ARMOR];
