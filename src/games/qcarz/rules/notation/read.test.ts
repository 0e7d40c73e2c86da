import { describe, expect, it } from 'vitest';
import { readAll, readOne as read } from '../../../../../tests/support/qcarz-pastes';
import { engineOf, mounted } from '../design/design';
import { PRINTED_BLOCKS } from '../vehicle/printed-blocks';
import { STOCK_CARS, STOCK_IDS } from '../vehicle/stock-cars';
import { readPaste } from './read';
import { LONGEST_PASTE } from './text';

const wrap = (text: string, width: number, end = '\n') =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), `$1${end}`);
const igoWith = (parts: string) => read(PRINTED_BLOCKS.igo.replace('MG22 [1] front (25)', parts));

it.each(STOCK_IDS)('the printed %s reads as its stock design, with nothing left out', (id) => {
  expect(read(PRINTED_BLOCKS[id])).toMatchObject({ problems: [] });
  expect(read(PRINTED_BLOCKS[id]).design).toEqual(STOCK_CARS[id]);
});

describe('as people paste them, all 13 read the same', () => {
  it.each<[string, (text: string) => string]>([
    ['wrapped with Windows line ends', (text) => wrap(text, 72, '\r\n')],
    ['wrapped narrow and indented', (text) => wrap(text, 21, ' \n    ')],
    ['broken after hyphens', (text) => text.replace(/(?<=\w)-/g, '-\n')],
    ['cut every 80 characters', (text) => text.replace(/.{80}/g, '$&\n')],
    ['hyphenated by a typesetter', (text) => text.replace('passenger', 'pas-\nsenger')],
    ['in capitals', (text) => text.toUpperCase()],
    ['in lower case', (text) => text.toLowerCase()],
    ['with en dashes', (text) => text.replaceAll('-', '–')],
    ['with a closed-up em dash', (text) => text.replace(' - ', '—')],
    ['with minus signs', (text) => text.replaceAll('-', '−')],
    ['with a colon after the name', (text) => text.replace(' - ', ': ')],
    ['with the name on its own line', (text) => text.replace(' - ', '\n')],
    ['with non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['with doubled spaces and a byte-order mark', (text) => `\ufeff${text.replaceAll(' ', '  ')}`],
    ['with tabs and stray control characters', (text) => text.replaceAll(', ', '\0,\t')],
    ['with zero-width spaces', (text) => text.replaceAll(', ', ',\u200b ')],
    ['under a title', (text) => `Friday’s cars - 2 of them, 150 cf each\n\n${text}`],
    ['without commas in numbers', (text) => text.replace(/(?<=\d),(?=\d{3})/g, '')],
    ['with commas in every number', (text) => text.replace(/(?<=[ $]\d)(?=\d{3}\b)/g, ',')],
    ['with spaces in numbers', (text) => text.replace(/(?<=\d),(?=\d{3})/g, '\u202f')],
    ['with no space after commas', (text) => text.replaceAll(', ', ',')],
    ['with one part to a line', (text) => text.replace(/, (?![^(]*\))/g, '\n')],
    ['with semicolons', (text) => text.replace(/, (?![^(]*\))/g, '; ')],
    ['spelled the British way', (text) => text.replaceAll('tire', 'tyre').replace(/(?<=rmo)r/g, 'ur')],
    ['with points for thousands', (text) => text.replace(/(?<=\d),(?=\d{3})/g, '.')],
    ['with decimal commas', (text) => text.replace(/(?<=\d)\.(?=\d)/g, ',')],
    ['with no commas between parts', (text) => text.replace(/, (?![^(]*\))/g, ' ')],
    ['with one part to a cell', (text) => text.replace(/, (?![^(]*\))/g, '\t')],
    ['as Word’s bullets', (text) => text.replace(/(,| -) (?![^(]*\))/g, '\r\n\uf0b7\t')],
    ['from a spreadsheet cell', (text) => `"${text}"`],
    ['from a chat’s code block', (text) => `\`\`\`\n${text}\n\`\`\``],
    ['quoted in an email', (text) => wrap(text, 60).trim().replace(/^/gm, '> ')],
  ])('%s', (_, mess) => {
    const lowerCase = (text: string) => JSON.stringify(read(text)).toLowerCase();
    for (const block of Object.values(PRINTED_BLOCKS)) expect(lowerCase(mess(block))).toBe(lowerCase(block));
  });
});

describe('a listed figure that the parts do not give is pointed out', () => {
  it('the Blue Fury’s totals', () => {
    expect(read(PRINTED_BLOCKS['blue-fury']).disagreements.slice(0, 2)).toEqual([
      'Cost: listed as $46,612, but the parts give $47,011.',
      'Weight: listed as 4,342 lb, but the parts give 4,373 lb.',
    ]);
  });

  it('only the Jackhammer’s maximum acceleration', () => {
    expect(read(PRINTED_BLOCKS.jackhammer).disagreements).toEqual([
      'Maximum acceleration: listed as 15, but the parts give 14.',
    ]);
  });

  it.each([
    ['jackal-qf', 'GMG30 hits: listed as 2, but the rules give 3.'],
    ['stiletto', 'Engine hits: listed as 1, but the rules give 5.'],
    ['cowboy', 'Top speed in overdrive: listed as 135 mph, but the parts give 141 mph.'],
  ] as const)('the %s: %s', (id, text) => expect(read(PRINTED_BLOCKS[id]).disagreements).toContain(text));
});

describe('other ways to write a part', () => {
  // prettier-ignore
  it.each([
    ['two 35 mm cannons rear (6 AP each)', [mounted('c35', 'back', 0, { count: 2, specialShots: 6 })]],
    ['2x MG-30 left, right (10|20)', [mounted('mg30', 'left', 10), mounted('mg30', 'right', 20)]],
    ['AC [6] front (4 shots)', [mounted('ac', 'front', 4)]],
    ['L w/infrared front (30)', [mounted('l', 'front', 0, { option: 'infrared' })]],
    ['pop-up R60 back', [mounted('r60', 'back', 0, { option: 'pur' })]],
    ['MD back (2 claymores, 4 regular)', [mounted('md', 'back', 4, { specialShots: 2 })]],
    ['MG50 front (20), LL front linked to previous', [mounted('mg50', 'front', 20), mounted('ll', 'front', 0, { link: 'previous' })]],
    ['MG22 front (1,000)', [mounted('mg22', 'front', 1000)]],
  ])('%s', (text, weapons) => expect(igoWith(text)).toMatchObject({ design: { weapons }, problems: [] }));

  it('boosters may follow the engine, whose horsepower already counts them', () => {
    const text = PRINTED_BLOCKS.igo.replace('70 hp cheap engine [7]', '160 hp HO engine, 2 turbochargers');
    expect(read(text).design.engines).toEqual([engineOf(100, 'ho', { turbos: 2 })]);
  });

  it('guards on the front wheels cover both', () => {
    expect(igoWith('wheel guards [4] on front wheels').design.wheelGuards).toEqual([4, 4, 0, 0]);
  });
});

describe('nothing is dropped silently', () => {
  it.each([
    ['plasma cannon [9] front (3, 4)', '“plasma cannon [9] front (3, 4)”'],
    ['MG22 front (25) with bayonet', '“with bayonet”'],
    ['not a spoiler', '“not a spoiler”'],
    ['MG22 front (25 AP)', '“25 AP” is not ammunition for the MG22.'],
    ['OTRS WP R45 front', '“OTRS WP R45 front”'],
    ['3 MG22s left and right (5 each)', 'does not fit their mounts'],
    ['MG22 (25)', 'no mount listed, so it went on the front'],
    ['MG22 front', 'no ammunition listed'],
    ['2 MG22s front (30)', '(30) was read as the ammunition of each MG22.'],
    ['R45 front (4)', 'takes no ammunition'],
    ['LL in hidden turret, LL in luggage turret', 'only one turret'],
    ['5000 passengers', 'Passengers must be from 0 to 99'],
    ['MG22 front (25) with link', 'no partner named'],
    ['ammo in turret', 'needs a weapon in a turret'],
    ['collision spikes front, collision spikes front', 'A side takes one set.'],
    ['AWD', '“AWD” The block has already said otherwise.'],
    ['collision spikes', 'Say which sides'],
    ['chrome wheels', '“chrome wheels”'],
    ['bayonet front (20)', '“bayonet front (20)”'],
    ['turbo timer', '“turbo timer”'],
    ['laser pointer', '“laser pointer”'],
    ['plasma laser front', '“plasma laser front”'],
    ['spoiler (huge)', '“(huge)”'],
    ['machine gun front (20)', 'Say which: MG22 or MG30 or MG50.'],
    ['60 mm machine gun front', '“60 mm machine gun front”'],
    ['-> 90 hp engine', 'It lists 2 engines'],
    ['2 drivers', 'one driver'],
    ['OTRS MG22 front (5)', 'The MG22 cannot take OTRS.'],
    ['wheelguards', 'how many points'],
    ['house item (horn $5)', 'a price, a weight and a size'],
  ])('%s', (text, problem) => expect(igoWith(text).problems).toEqual([expect.stringContaining(problem)]));

  it('an unknown word in the body is named, and the rest is kept', () => {
    const { design, problems } = read(PRINTED_BLOCKS.igo.replace('cheap body', 'cheap titanium body'));
    expect(design).toEqual(STOCK_CARS.igo);
    expect(problems).toEqual(['“titanium”']);
  });

  it('a block cut short says what is missing', () => {
    expect(read('Igo - 80 cf. cheap body, FWD').problems.join(' ')).toMatch(/engine.*tank.*acceleration.*armor/);
  });

  it('unknown phrases, however many, lose only themselves', () => {
    const junk = Array.from({ length: 40 }, (_, i) => `gadget no${i}`);
    const { design, problems } = read(PRINTED_BLOCKS.igo.replace('driver', `${junk.join(', ')}, driver`));
    expect(design).toEqual(STOCK_CARS.igo);
    expect(problems).toEqual(junk.map((phrase) => `“${phrase}”`));
  });

  it('a side whose armor is out of range loses only that side', () => {
    const { design, problems } = read(PRINTED_BLOCKS.igo.replace('L21', 'L21000'));
    expect(design.armor).toEqual({ ...STOCK_CARS.igo.armor, left: 0 });
    expect(problems[0]).toContain('Armor must be from 0 to 9,999');
  });

  it('a title is reported as skipped', () => {
    expect(readPaste(`My cars\n${PRINTED_BLOCKS.igo}`).value.skipped).toBe('My cars');
  });
});

describe('a spreadsheet with a car to a row', () => {
  const rows = [
    ['Name', 'Body size', 'HP', 'Gallons', 'Weapon', 'AC', 'Front', 'Sides', 'Back', 'Top', 'Under'],
    ['Alpha', '150', '1200', '12', 'MG50 front (20)', '7', '40', '25', '30', '10', '15'],
    ['Bravo', '120', '160', '10', 'LL front', '8', '30', '20', '25', '5', '6'],
  ];
  const cells = (each) => rows.map((row) => each(row).join('\t')).join('\n');
  const twins = [
    'Alpha - 150 cf. body, 1200 hp, 12 gallons, MG50 front (20). AC 7. Armor: F40, L25, R25, B30, T10, U15.',
    'Bravo - 120 cf. body, 160 hp, 10 gallons, LL front. AC 8. Armor: F30, L20, R20, B25, T5, U6.',
  ];
  it.each([
    ['in any column order', cells((row) => row.toReversed())],
    ['with an empty last column', cells((row) => [...row, ''])],
    ['with an empty first column', cells((row) => ['', ...row])],
    ['with empty rows', cells((row) => row).replace('\nBravo', `\n${'\t'.repeat(10)}\nBravo`)],
    ['with spaces in numbers', cells((row) => row).replace('1200', '1 200')],
  ])('%s', (_, text) => expect(readAll(text)).toEqual(twins.map(read)));
});

it('in a bill, the total is checked and the price of a part is not', () => {
  const bill = (total) => read(`Igo\n80 cf cheap body $400\n70 hp engine $700\nArmor F28 U13 ${total}`).disagreements;
  expect(bill('$99,000')).toEqual([expect.stringContaining('listed as $99,000')]);
  expect(bill('$500')).toEqual([]);
});

describe('several blocks give several designs', () => {
  const blocks = Object.values(PRINTED_BLOCKS);
  const asList = (block) => block.replace(' - ', '\n').replace(/, (?![^(]*\))/g, '\n');
  it.each([
    ['one to a line', blocks.join('\n')],
    ['all on one line', blocks.join(' ')],
    ['as wrapped paragraphs', blocks.map((block) => wrap(block, 60)).join('\n')],
    ['numbered', blocks.map((block, i) => `${i + 1}. ${block}`).join('\n')],
    ['as spreadsheet cells', blocks.map((block) => `"${block}"`).join('\r\n')],
    ['in two columns', blocks.map((block) => block.replace(' - ', '\t')).join('\r\n')],
    ['as lists under their names', blocks.map(asList).join('\n')],
    ['as lists with rules between', blocks.map(asList).join('\n\n-----\n\n')],
  ])('%s', (_, text) => {
    expect(readAll(text).map(({ design, problems }) => [design, problems])).toEqual(
      STOCK_IDS.map((id) => [STOCK_CARS[id], []]),
    );
  });

  it('a block with no name takes nothing from the one before', () => {
    const text = `${asList(PRINTED_BLOCKS.igo)}\n\n${PRINTED_BLOCKS.turtle.replace('Turtle - ', '')}`;
    expect(readAll(text).map(({ design }) => design)).toEqual([STOCK_CARS.igo, { ...STOCK_CARS.turtle, name: '' }]);
  });

  it('the size of a part does not start a block', () => {
    const bill = 'Van\n160 cf standard body\ndriver, 25 cf\n200 hp engine, 36 cf\nLL front, 10 cf\nregular tires';
    expect(readAll(bill)).toMatchObject([{ design: { cf: 160, engines: [engineOf(200)] } }]);
  });

  it('a block with no usable body is named, and the rest are read', () => {
    expect(readPaste(`Big - 9000 cf. cheap body\n${PRINTED_BLOCKS.igo}`).value.blocks).toMatchObject([
      { problem: expect.stringMatching(/“Big”.*Body size must be from 1 to 2,000/) },
      { value: { design: STOCK_CARS.igo } },
    ]);
  });
});

it.each([
  ['  ', 'Paste a stat block first.'],
  ['a shopping list', 'Could not find a stat block in “a shopping list”'],
  [PRINTED_BLOCKS.igo.padEnd(LONGEST_PASTE + 1), 'at most 20,000 characters'],
  ['Igo - 80 cf. cheap body\n'.repeat(51), 'at most 50 stat blocks, and this has 51'],
])('text with no usable block is refused with the cause (%#)', (text, problem) => {
  expect(readPaste(text)).toEqual({ problem: expect.stringContaining(problem) });
});
