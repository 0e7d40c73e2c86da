import type { Design } from '../design/design';
import { DESIGN_FIELDS, MOST } from '../design/design-fields';
import type { Engine } from '../design/parts/engines';
import { SIDES } from '../vehicle/sides';
import { wheelHits } from '../design/parts/wheels';
import {
  appended,
  checkHits,
  clause,
  COUNT,
  HITS,
  loosely,
  NUMBER,
  optionalNumber,
  readWords,
  Unusable,
  within,
  WORDS,
  type Clause,
  type Vocabulary,
} from './reading';

export const CUBIC_FEET = String.raw`(?:c\.? ?f|cu\.? ?ft|cubic f[eo]+t|ft3)\b\.?`;

const BODY: Vocabulary<Design> = [
  ['very low profile|very low', { profile: 'very-low' }],
  ['low profile|low', { profile: 'low' }],
  ['high profile|high', { profile: 'high' }],
  ['standard profile', { profile: 'standard' }],
  ['cheap', { material: 'cheap' }],
  ['expensive', { material: 'expensive' }],
  ['standard', { material: 'standard' }],
  ['xlt|extra light', { xlt: true }],
  ['sports? utility', { style: 'sport-utility' }],
  ['sports?', { style: 'sport' }],
  ['utility', { style: 'utility' }],
  ['motor cycle|motor bike|bike', { vehicle: 'motorcycle' }],
  ['car', { vehicle: 'car' }],
];

const DRIVETRAIN: Vocabulary<Design> = [
  ['rwd|rear', { drivetrain: 'rwd' }],
  ['fwd|front', { drivetrain: 'fwd' }],
  ['awd|4wd|all|four', { drivetrain: 'awd' }],
];

const SUSPENSION: Vocabulary<Design> = [
  ['sporty', { suspension: 'sporty' }],
  ['sports?', { suspension: 'sport' }],
  ['racing', { suspension: 'racing' }],
  ['basic|simple|standard|regular', { suspension: 'basic' }],
];

const TIRES: Vocabulary<Design> = [
  ['racing slicks|slicks', { tires: 'slicks' }],
  ['racing', { tires: 'racing' }],
  ['hi pro|hi(?:gh)? p(?:er|re)formance', { tires: 'hipro' }],
  ['regular|standard|basic|normal', { tires: 'regular' }],
  ['fp|fire proof', { fireproofWheels: true }],
  ['reinforced', { reinforcedWheels: true }],
  ['t[iy]res|wheels', {}],
];

const TURBO = ' turbo(?: charged)?';
const ENGINE: Vocabulary<Engine> = [
  ...['twin|bi|2x', 'triple|3x', 'quad|4x', '5x', '6x', '7x', '8x', '9x'].map(
    (many, i) => [`(?:${many})${TURBO}`, { turbos: i + 2 }] as const,
  ),
  [TURBO.trim(), { turbos: 1 }],
  ['super charged', { supercharger: true }],
  ['sho|super high output', { type: 'sho' }],
  ['ho|high output', { type: 'ho' }],
  ['ex|exotic', { type: 'ex' }],
  ['cheap', { type: 'cheap' }],
  ['normal|standard|regular', { type: 'normal' }],
];

const TANK: Vocabulary<Design> = [
  ['self sealing armou?red|armou?red self sealing', { tank: 'self-sealing-armored' }],
  ['self sealing', { tank: 'self-sealing' }],
  ['armou?red', { tank: 'armored' }],
  ['regular|standard|normal', { tank: 'regular' }],
  ['gas|gasoline|fuel|petrol', {}],
];

const PLACE = `(?: (?:on (?:the )?)?(${SIDES.join('|')}|rear|inside))?`;

/** The body, what it runs on, and who sits in it. */
export const CHASSIS_CLAUSES: readonly Clause[] = [
  clause(
    `${NUMBER} ?${CUBIC_FEET},? ?${WORDS}body`,
    ([cf, text = ''], reading) => {
      Object.assign(reading.design, { cf: within(DESIGN_FIELDS.cf, cf) }, readWords(text, BODY, 'body', reading));
    },
    'body',
  ),
  clause(
    `([rfa4]wd)|(rear|front|all|four)${loosely(' wheel drive')}`,
    ([code, word = ''], reading) => {
      Object.assign(reading.design, readWords(code ?? word, DRIVETRAIN, 'drivetrain', reading));
    },
    'drivetrain',
  ),
  clause(
    `(?!active)(\\w{1,30}) suspension`,
    ([text = ''], reading) => {
      Object.assign(reading.design, readWords(text, SUSPENSION, 'suspension', reading));
    },
    'suspension',
  ),
  clause(
    `${COUNT}(external |internal )?spare(?: t[iy]re| wheel)?s?${HITS}${PLACE}(?: ?\\( ?(external|internal) ?\\))?`,
    ([count, before, hits, side, after], reading) => {
      const { design } = reading;
      const named = SIDES.find((each) => each === side?.toLowerCase().replace('rear', 'back'));
      const isExternal = /^ex/i.test(before ?? after ?? '');
      const place = named ?? (isExternal ? 'back' : 'inside');
      const spares = Array.from({ length: within(DESIGN_FIELDS.count, count) }, () => place);
      design.spares = appended(design.spares, spares, MOST.spares);
      if (isExternal && !named) reading.problems.push('An external spare has no side, so it went on the back.');
      checkHits(hits, wheelHits(design), 'Spare tire', reading);
    },
  ),
  clause(`${NUMBER} ?(?:b?hp|horsepower)\\.? ${WORDS}engine${HITS}`, ([hp, text = '', hits], reading) => {
    const listed = { baseHp: within(DESIGN_FIELDS.hp, hp), hits: optionalNumber(hits) };
    const engine = {
      type: 'normal',
      turbos: 0,
      supercharger: false,
      ...listed,
      ...readWords(text, ENGINE, 'engine', reading),
    } as const;
    reading.engines.splice(0, Infinity, ...appended(reading.engines, [engine], MOST.engines));
  }),
  clause(`${COUNT}(turbo|super)${loosely('(?: charger)?')}s?`, ([count, kind = ''], { engines }) => {
    const engine = engines.at(-1);
    if (!engine) throw new Unusable('It needs an engine listed before it.');
    if (/turbo/i.test(kind)) engine.turbos = within(DESIGN_FIELDS.turbos, count);
    else if (within(DESIGN_FIELDS.count, count) > 1) throw new Unusable('An engine takes one supercharger.');
    else engine.supercharger = true;
  }),
  clause(
    `${NUMBER}[ -]?gal(?:lons?|\\.)? ${WORDS}tank${HITS}`,
    ([gallons, text = '', hits], reading) => {
      Object.assign(
        reading.design,
        { gallons: within(DESIGN_FIELDS.gallons, gallons) },
        readWords(text, TANK, 'tank', reading),
      );
      reading.printed.tankHits = optionalNumber(hits);
    },
    'tank',
  ),
  clause('(?:1 |one )?(?:driver|rider)', () => undefined, 'driver'),
  clause(`${COUNT}(gunner|passenger)s?`, ([count, seat = ''], { design }) => {
    const key = /gunner/i.test(seat) ? 'gunners' : 'passengers';
    design[key] = within(DESIGN_FIELDS[key], design[key] + within(DESIGN_FIELDS[key], count));
  }),
];

/** It begins with any words at all, so it is tried after every other clause. */
export const TIRE_CLAUSE = clause(
  `${WORDS}(slicks(?: t[iy]res)?|t[iy]res|wheels)${HITS}`,
  ([text = '', noun = '', hits], reading) => {
    const tires = readWords(text + noun, TIRES, 'tires', reading);
    if (tires.tires && reading.seen.has('tires')) throw new Unusable('The block has already given the tires.');
    if (tires.tires) reading.seen.add('tires');
    Object.assign(reading.design, tires);
    reading.printed.wheelHits ??= optionalNumber(hits);
  },
);
