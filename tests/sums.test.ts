import fc from 'fast-check';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, test, vi } from 'vitest';
import { readLink } from '@/core/link';
import { readingOf, switchId } from '@/core/switches';
import { couldBeSum } from '@/search/sum/could-be-sum';
import spoken from './sums/spoken.tsv?raw';
import { ask, gist, rowsOf } from './support/sums';

const SPOKEN = rowsOf(spoken);
const SEARCHES = Object.values(
  import.meta.glob('./searches/*.tsv', { query: '?raw', import: 'default', eager: true }),
).flatMap((tsv) => {
  const query = tsv.split('\n')[0].split('\t').indexOf('query');
  return rowsOf(tsv).map((row) => [row[0], row[query]]);
});

// A calculator reads its link only in a browser, so here it is handed what it would have read.
const opened = vi.hoisted(() => ({ query: '' }));
vi.mock('@/ui/calculator/use-tool', async (original) => {
  const { useTool } = await original();
  return {
    useTool(declared, props) {
      const { values, choices } = readLink(declared, new URLSearchParams(opened.query));
      return { ...useTool(declared, props), isReady: true, values, choices, reading: (of) => readingOf(of, choices) };
    },
  };
});

const keysOf = ({ path }) => Object.fromEntries(new URL(path, 'https://example.org').searchParams);

describe('spoken sums', () => {
  test.each(SPOKEN)('%s: “%s” gives %s', (game, typed, expected) => {
    const seen = gist(ask(typed, game));
    if (/^[?!-]$/.test(expected)) return expect(seen[0]).toBe(expected);
    for (const part of expected.split(' & ')) expect(seen).toMatch(new RegExp(`(?<![\\d.−])${part}(?!\\d)`));
  });

  test('no search for a rule gets a sum, in its own game or with none chosen', () => {
    expect(SEARCHES.length).toBeGreaterThan(600);
    const summed = SEARCHES.filter(([game, typed]) => ask(typed, game) ?? ask(typed, ''));
    // These two are sums as well as searches.
    expect(Object.fromEntries(summed.map(([game, typed]) => [typed, gist(ask(typed, game))]))).toEqual({
      'how much damage does a collision do at 40 mph': '?',
      'top speed of the stiletto bike': expect.stringMatching(/^Top speed 149 mph/),
    });
  });

  test('nothing is fetched for most searches for a rule', () => {
    expect(SEARCHES.filter(([, typed]) => couldBeSum(typed)).length / SEARCHES.length).toBeLessThan(0.1);
  });

  test('the longest query of nothing but figures and questions is still read', () => {
    for (const words of ['range 1 ', 'mg at 70 ', 'ram jackal 5 ', 'ac 1 ', 'no or '])
      expect(gist(ask(`mg30 head on ${words.repeat(40)}`.slice(0, 200), ''))).not.toBe('');
  });

  test('every keystroke on the way to a sum gives no sum, an answer, a question or a problem', () => {
    for (const [game, typed] of SPOKEN.filter((_, row) => row % 15 === 0))
      for (let end = 1; end <= typed.length; end++) {
        const outcome = ask(typed.slice(0, end), game);
        expect(gist(outcome), typed.slice(0, end)).not.toBe('');
        expect(JSON.stringify(outcome) ?? '', typed.slice(0, end)).not.toMatch(/undefined|NaN/);
      }
  });
});

describe('what an answer owns up to', () => {
  test('it lists what it understood, assumed and did not use, and links with all that was stated', () => {
    const answer = ask('mg50 at 90 feet with 3 passengers, he is doing 70, not raining');
    expect(answer).toMatchObject({
      headline: '10 or less, 45%',
      understood: ['MG50', 'range 30 yd (90 ft)', 'target speed 70 mph', 'no rain'],
      unused: ['3 passengers'],
      remarks: ['From the side, it needs 8.'],
    });
    expect(answer.assumed).toContain('target’s front');
    expect(keysOf(answer)).toEqual({ weapon: 'mg50', yards: '30', 'target-mph': '70', rain: '0' });
  });

  test('a number that could be two things gets no answer until one is picked', () => {
    const asked = ask('mg30 at 70');
    expect(asked.headline).toBeUndefined();
    expect(keysOf(asked)).toEqual({ weapon: 'mg30' });
    const headlines = asked.question.options.map((label) => [
      label,
      ask('mg30 at 70', 'qcarz', { picks: { [asked.question.id]: label } }).headline,
    ]);
    expect(Object.fromEntries(headlines)).toEqual({
      'Range 70 yd': '9 or less, 36%',
      'Own speed 70 mph': '11 or less, 55%',
      'Target speed 70 mph': '11 or less, 55%',
    });
  });

  test('a question that changes nothing is asked beside the answer', () => {
    expect(ask('mg30 45 yards 70 mph')).toMatchObject({
      headline: '10 or less, 45%',
      question: { text: 'Whose is “70 mph”?' },
    });
  });

  test('a figure past its limit is named, and kept out of the link', () => {
    const refused = ask('mg30 at 20000 yards');
    expect(refused.problems).toEqual(['Range must be from 0 to 9,999, not “20000”.']);
    expect(keysOf(refused)).toEqual({ weapon: 'mg30' });
  });

  test('the table’s reading changes the answer, goes into the link, and is named', () => {
    const typed = 'laser at the jackal’s wheel, 25 yards';
    expect(ask(typed).headline).toBe('10 or less, 45%');
    const stacked = ask(typed, 'qcarz', { choices: { 'qcarz/called-shots': 'stack' } });
    expect(stacked.headline).toBe('9 or less, 36%');
    expect(keysOf(stacked)['ruling-called-shots']).toBe('stack');
    expect(stacked.remarks).toEqual(['Your table’s ruling applies: Called shots.']);
  });

  test('a stock car whose stat block has slipped gets both figures', () => {
    const remarks = [
      'igo',
      'jackal',
      'urbone',
      'cowboy',
      'dragon',
      'turtle',
      'db405',
      'jackhammer',
      'cupola',
      'zemon',
      'hw4000',
      'stiletto',
    ]
      .flatMap((car) => ask(`${car} top speed`).remarks)
      .filter((remark) => remark.includes('stat block prints'));
    expect(remarks).toHaveLength(1);
  });
});

const SUMS = import.meta.glob('/src/games/*/tools/*/*-words.ts', { eager: true, import: 'SUM' });
const PAGES = import.meta.glob('/content/*/tools/*.mdx', { query: '?raw', import: 'default', eager: true });
const GLUE = ['I', 'he', 'at', 'my', 'his', 'no', ',', 'with', 'a', 'both'];

/** Any run of a tool's own words and figures, after a sum of its own from the table of cases. */
function sentences(sum) {
  const { game, id } = sum.tool;
  const openings = SPOKEN.filter(
    ([inGame, typed]) => inGame === game && ask(typed, game)?.path?.startsWith(`/${game}/tools/${id}/`),
  ).map(([, typed]) => typed);
  const phrases = sum.terms.flatMap(({ say }) => say.split(', ').slice(0, 2));
  const figure = fc
    .tuple(fc.nat(130), fc.constantFrom('mph', 'km/h', 'yards', 'feet', 'inches', 'tiles', 'lb', 'hp', 'cf'))
    .map((parts) => parts.join(' '));
  const word = fc.oneof(fc.constantFrom(...phrases), fc.constantFrom(...GLUE), figure);
  return fc
    .tuple(fc.constantFrom(...openings), fc.array(word, { maxLength: 4 }))
    .map(([first, rest]) => [first, ...rest].join(' '));
}

/** Taps through every question. */
function answered(typed, game, choices, tap) {
  let [picks, outcome] = [{}, ask(typed, game, { choices })];
  while (outcome?.question?.options.length) {
    const { id, options } = outcome.question;
    expect(picks, 'a question is asked once').not.toHaveProperty([id]);
    picks = { ...picks, [id]: options[tap % options.length] };
    outcome = ask(typed, game, { choices, picks });
  }
  return outcome;
}

/** Where each of a calculator's outputs stands in the answer. */
const PLACES = {
  needed: /(?:^|miss: |eeds )(−?\d+)|Full damage .* takes (\d+) succ/,
  chance: /([\d.]+%)/,
  closing: /^Closing ([\d,]+)/,
  dice: /roll (\d+d10)|: (\d+)d damage/,
  'a-takes': /Rammer takes (\S+)/,
  'b-takes': /Target takes (\S+)/,
  'a-speed': /rammer ends at (.+?) mph/,
  'b-speed': /target ends at (.+?) mph/,
  'top-speed': /^Top speed ([\d,]+)/,
  mpg: /([\d,]+) mpg/,
  difficulty: /^Difficulty (\d+)/,
};

test.each(Object.values(SUMS).map((sum) => [sum.tool.game, sum.name, sum]))(
  'the %s %s calculator shows the answer’s own figures when opened by its link',
  async (game, _, sum) => {
    const { id, switches = [] } = sum.tool;
    const [, island] = /from '(@\/games\/[^']+)'/.exec(PAGES[`/content/${game}/tools/${id}.mdx`]);
    const { default: Island } = await import(island.replace('@', '/src'));
    const readings = fc.record(
      Object.fromEntries(switches.map((each) => [switchId(each), fc.constantFrom(...Object.keys(each.readings))])),
    );
    let compared = 0;
    fc.assert(
      fc.property(sentences(sum), readings, fc.nat(5), (typed, choices, tap) => {
        const answer = answered(typed, game, choices, tap);
        if (!answer?.headline || !answer.path.includes(`/${id}/`)) return;
        opened.query = answer.path.split('?')[1];
        const link = readLink(sum.tool, new URLSearchParams(opened.query));
        expect(link.problems).toEqual([]);
        for (const each of switches) expect(readingOf(each, link.choices)).toBe(readingOf(each, choices));
        const html = render(h(Island, {}));
        if (answer.headline === 'Out of range') return void expect(html).toContain('Out of range');
        const outputs = [...html.matchAll(/<output name="([^"]+)"[^>]*>([^<]*)/g)];
        const shown = Object.fromEntries(outputs.map(([, name, text]) => [name, text]));
        const said = Object.entries(PLACES).flatMap(([name, place]) => {
          const found = place.exec(`${answer.headline} ${answer.detail}`)?.slice(1).find(Boolean);
          return found ? [[name, found]] : [];
        });
        expect(said.length).toBeGreaterThan(0);
        expect(shown).toMatchObject(Object.fromEntries(said));
        compared++;
      }),
      { numRuns: 80 },
    );
    expect(compared).toBeGreaterThan(30);
  },
);
