import { DESIGN_FIELDS, MOST } from '../design/design-fields';
import { EQUIPMENT_IDS, type EquipmentId } from '../design/parts/equipment';
import { wheelHits, WHEELS } from '../design/parts/wheels';
import { ARCS, SIDES } from '../vehicle/sides';
import { COUNTS, figure, HITS, IS, NUMBER, part, type Part } from './part';
import { NOTED } from './plain-text';
import { CUBIC_FEET } from './read-chassis';
import { appended, checkHits, give, Unusable, within } from './reading';

const SPELLINGS: Readonly<Record<EquipmentId | 'driver' | 'gunners' | 'passengers', string>> = {
  driver: 'driver|rider',
  gunners: 'gunner',
  passengers: 'passenger',
  'active-suspension': 'active suspension',
  'antilock-brakes': 'anti lock brake|abs',
  'cheater-pack': '(?:nitrous )?cheater pack|nitrous(?: oxide)?',
  'convertible-top': 'convertible(?: top)?',
  'traction-control': '(?:electronic )?traction control',
  'fake-weapon': 'fake weapon',
  'fire-extinguisher': '(?:fire )?extinguisher',
  overdrive: 'over drive',
  ramplate: '(?:front )?ram plate',
  spoiler: '(?:rear )?spoiler',
  'targeting-computer': 'targett?ing computer',
  'ai-computer': '(?:a.i.|artificial intelligence) (?:targett?ing )?computer',
  'wheelie-bar': 'wheelie bar',
  'custom-paint': 'custom paint(?: job)?',
};

/** “Gunners: 2”. After a weapon, such a number could as well be its shots. */
const LAST_COUNT = figure('count', '(\\d{1,9})\\W{0,3}$');

/** People and equipment, of which a design holds only a count. */
const COUNTED = part<{ thing: keyof typeof SPELLINGS; count: string }>({
  terms: [
    ...(['driver', 'gunners', 'passengers', ...EQUIPMENT_IDS] as const).map(
      (thing) => [`(?:${SPELLINGS[thing]})s?`, { thing }] as const,
    ),
    ...COUNTS,
    LAST_COUNT,
    ['yes|only', { count: '1' }],
    ['no|none', { count: '0' }],
  ],
  isNamed: ({ thing }) => Boolean(thing),
  isSure: () => false,
  read({ thing = 'driver', count }, { design }) {
    const more = within(
      thing === 'gunners' || thing === 'passengers' ? DESIGN_FIELDS[thing] : DESIGN_FIELDS.items,
      count,
    );
    if (thing === 'driver') {
      if (more !== 1) throw new Unusable('A design has one driver.');
    } else if (thing === 'gunners' || thing === 'passengers')
      design[thing] = within(DESIGN_FIELDS[thing], design[thing] + more);
    else {
      const total = within(DESIGN_FIELDS.items, (design.equipment[thing] ?? 0) + more);
      design.equipment = { ...design.equipment, [thing]: total };
    }
  },
});

/** “left, right and back”, of the sides that `side` matches. */
export const sideList = (side: string): string => `((?:${side})(?:(?:,? and |, ?| ?[&/+] ?|[ -])(?:${side})\\b){0,9})`;
export const sideWords = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('rear', 'back')
    .replace(/forward|fwd/g, 'front');
const WHERE = figure('where', sideList('front|left|right|back|rear'));

const SPARE = part<{ thing: true; count: string; hits: string; where: string; isExternal: boolean }>({
  terms: [
    ['spare(?: t[iy]re| wheel)?s?', { thing: true }],
    ['external', { isExternal: true }],
    ['internal|inside', { isExternal: false }],
    figure('where', `(${SIDES.join('|')}|rear)`),
    ...COUNTS,
    LAST_COUNT,
    HITS,
  ],
  isNamed: ({ thing }) => Boolean(thing),
  isSure: ({ hits, where }) => Boolean(hits ?? where),
  read({ count, hits, where = '', isExternal }, reading) {
    const { design } = reading;
    const side = SIDES.find((each) => each === sideWords(where));
    const place = side ?? (isExternal ? 'back' : 'inside');
    const spares = Array.from({ length: within(DESIGN_FIELDS.count, count) }, () => place);
    design.spares = appended(design.spares, spares, MOST.spares);
    if (isExternal && !side) reading.assumed.push('An external spare has no side, so it went on the back.');
    checkHits(hits, wheelHits(design), 'Spare tire', reading);
  },
});

const SPIKES = part<{ thing: true; where: string }>({
  terms: [['collision spikes', { thing: true }], WHERE],
  isNamed: ({ thing }) => Boolean(thing),
  read({ where = '' }, { design }) {
    const sides = ARCS.filter((arc) => sideWords(where).includes(arc));
    if (!sides.length) throw new Unusable('Say which sides have them, as in “collision spikes front”.');
    if (sides.some((side) => design.collisionSpikes.includes(side))) throw new Unusable('A side takes one set.');
    design.collisionSpikes = [...design.collisionSpikes, ...sides];
  },
});

const WHEEL_GUARDS = part<{ thing: true; hits: string; where: string }>({
  terms: [
    ['wheel guards?', { thing: true }],
    ['all|four|4|both|each|wheels?', {}],
    figure('hits', '(\\d{1,9})[ -]?(?:points?|pts?)'),
    HITS,
    WHERE,
  ],
  isNamed: ({ thing }) => Boolean(thing),
  read({ hits, where = '' }, { design }) {
    if (!hits) throw new Unusable('Say how many points they have, as in “wheelguards [5]”.');
    const points = within(DESIGN_FIELDS.guard, hits);
    // "front" alone stands for both front wheels, and no wheel named for all of them.
    const groups = sideWords(where).split(/,? and |[,&/+]/);
    const covers = (wheel: string): boolean =>
      groups.some((group) => (group.match(/\w+/g) ?? []).every((word) => wheel.includes(word)));
    const { names } = WHEELS[design.vehicle];
    if (!names.some(covers)) throw new Unusable('This vehicle has no such wheel.');
    design.wheelGuards = names.map((wheel, i) => (covers(wheel) ? points : (design.wheelGuards[i] ?? 0)));
  },
});

const NOTE = new RegExp(`(?:\\((.*))?\\$ ?${NUMBER}(?:, ?${NUMBER} ?lbs?\\.?, ?${NUMBER} ?${CUBIC_FEET})?[ .)]*$`, 'i');

/** A house item or luxury trim: a player's own words, and a price. */
const OWN_ITEM = part<{ text: string }>({
  terms: [figure('text', `(${NOTED}|luxury(?: trim| fittings)?${IS}\\$ ?${NUMBER})`)],
  isNamed: ({ text }) => Boolean(text),
  read({ text = '' }, reading) {
    const [, words = '', dollars, lb, cf] = NOTE.exec(text) ?? [];
    const name = DESIGN_FIELDS.name.parse(words.trim());
    if ('problem' in name) throw new Unusable(name.problem);
    const { design } = reading;
    const { luxuryDollars, itemDollars, itemLb, itemCf } = DESIGN_FIELDS;
    if (/^luxury/i.test(text))
      return give(design, { luxuryDollars: within(luxuryDollars, dollars), luxuryNote: name.value }, reading);
    if (!cf) throw new Unusable('It needs a price, a weight and a size, as in “house item (horn $50, 2 lb, 0 cf)”.');
    const item = { dollars: within(itemDollars, dollars), lb: within(itemLb, lb), cf: within(itemCf, cf) };
    design.houseItems = appended(design.houseItems, [{ name: name.value, ...item }], MOST.houseItems);
  },
});

/** It says nothing itself. */
export const HEADING = part<{ noun: true }>({
  terms: [
    [
      '(?:no )?weapons?|armament|unarmed|crew|equipment|accessories|extras|options|chassis|body|power train|defen[cs]es?|stats|performance|totals?',
      { noun: true },
    ],
    ['none', {}],
  ],
  isNamed: ({ noun }) => Boolean(noun),
  isSure: () => false,
  read: () => undefined,
});

export const EQUIPMENT_PARTS: readonly Part[] = [COUNTED, SPARE, SPIKES, WHEEL_GUARDS, OWN_ITEM, HEADING];
