import { engineOf, type Design } from '../design/design';
import { DESIGN_FIELDS, MOST } from '../design/design-fields';
import type { Engine } from '../design/parts/engines';
import { figure, HITS, measure, part, type Part } from './part';
import { appended, give, numberIn, Unusable, within } from './reading';

/** `noun` is the part's own name, such as “engine”. */
type Found<Facts> = Facts & { noun: boolean; hits: string };

export const CUBIC_FEET = String.raw`(?:c\.? ?f|cu\.?\s?ft|cubic\sf[eo]+t|ft[3³])(?![a-z])`;

export const BODY = part<Found<Design & { size: string }>>({
  terms: [
    figure('size', measure(CUBIC_FEET, `${CUBIC_FEET}|body size`)),
    ['body|body style|chassis|frame|size|style|material|profile', { noun: true }],
    ['very low(?: profile)?', { profile: 'very-low' }],
    ['low(?: profile)?', { profile: 'low' }],
    ['high(?: profile)?', { profile: 'high' }],
    ['standard profile|profile: standard', { profile: 'standard' }],
    ['cheap', { material: 'cheap' }],
    ['expensive', { material: 'expensive' }],
    ['standard|std', { material: 'standard' }],
    ['xlt|extra light', { xlt: true }],
    ['sports? utility|suv', { style: 'sport-utility' }],
    ['sports?(?! suspension)', { style: 'sport' }],
    ['utility', { style: 'utility' }],
    ['motor cycle|motor bike|bike', { vehicle: 'motorcycle' }],
    ['car', { vehicle: 'car' }],
  ],
  isNamed: (found) => Boolean(found.size ?? found.xlt) || (found.noun === true && Object.keys(found).length > 1),
  isSure: (found) => Boolean(found.size) && Object.keys(found).length > 1,
  isLenient: ({ size, noun }) => Boolean(size ?? noun),
  read({ size, vehicle, material, profile, xlt, style }, reading) {
    const cf = size === undefined ? undefined : within(DESIGN_FIELDS.cf, size);
    give(reading.design, { cf, vehicle, material, profile, xlt, style }, reading);
  },
});

const DRIVETRAIN = part<Design>({
  terms: [
    ['rwd|rear wheel drive', { drivetrain: 'rwd' }],
    ['fwd|front wheel drive', { drivetrain: 'fwd' }],
    ['awd|4wd|4x4|(?:all|four|4) wheel drive', { drivetrain: 'awd' }],
    ['drive train|drive', {}],
  ],
  isNamed: ({ drivetrain }) => Boolean(drivetrain),
  read: (found, reading) => give(reading.design, found, reading),
});

const SUSPENSION = part<Found<Design>>({
  terms: [
    ['suspension|susp', { noun: true }],
    ['sporty', { suspension: 'sporty' }],
    ['sports?', { suspension: 'sport' }],
    ['racing', { suspension: 'racing' }],
    ['basic|simple|standard|std|regular|normal', { suspension: 'basic' }],
  ],
  isNamed: ({ noun, suspension }) => Boolean(noun && suspension),
  read: ({ suspension }, reading) => give(reading.design, { suspension }, reading),
});

const TIRES = part<Found<Design>>({
  terms: [
    ['t[iy]res|wheels', { noun: true }],
    ['(?:racing )?slicks', { tires: 'slicks', noun: true }],
    ['hi pros?', { tires: 'hipro', noun: true }],
    ['hi(?:gh)? p(?:er|re)formance', { tires: 'hipro' }],
    ['racing', { tires: 'racing' }],
    ['regular|standard|std|basic|normal', { tires: 'regular' }],
    ['fp|fire proof', { fireproofWheels: true }],
    ['reinforced', { reinforcedWheels: true }],
    HITS,
  ],
  isNamed: (found) => found.noun === true && Object.keys(found).length > 1,
  isLenient: () => true,
  read({ tires, fireproofWheels, reinforcedWheels, hits }, reading) {
    give(reading.design, { tires, fireproofWheels, reinforcedWheels }, reading);
    reading.printed.wheelHits ??= numberIn(hits);
  },
});

const TURBO = 'turbo(?:s| charged| chargers?)?';
const MANY = ['1|one|single', '2|two|twin|bi|dual', '3|three|triple', '4|four|quad', '5', '6', '7', '8', '9'];

/** Without horsepower, it says more about the engine before it. */
const ENGINE = part<Found<Engine & { hp: string }>>({
  terms: [
    figure('hp', measure('b?hp|horse ?power', 'hp|horse ?power|power')),
    ['engine|motor|power plant|v (?:6|8|10|12)', { noun: true }],
    ...MANY.map((many, i) => [`(?:${many}) x? ${TURBO}|${TURBO} x ${i + 1}`, { turbos: i + 1 }] as const),
    [TURBO, { turbos: 1 }],
    ['(?:1 |one )?super(?: charge[dr])?', { supercharger: true }],
    ['sho|super high output', { type: 'sho' }],
    ['ho|high output', { type: 'ho' }],
    ['ex|exotic', { type: 'ex' }],
    ['cheap', { type: 'cheap' }],
    ['normal|standard|std|regular', { type: 'normal' }],
    HITS,
  ],
  isNamed: ({ hp, turbos, supercharger, noun, type }) => Boolean(hp ?? turbos ?? supercharger ?? (noun && type)),
  isSure: ({ hp, noun }) => Boolean(hp && noun),
  isLenient: ({ hp, noun }) => Boolean(hp ?? noun),
  read({ hp, type, turbos, supercharger, hits }, reading) {
    const engine = hp ? engineOf(within(DESIGN_FIELDS.hp, hp)) : reading.engines.pop();
    if (!engine) throw new Unusable('It needs an engine’s horsepower listed before it.');
    const facts = Object.entries({ type, turbos, supercharger, hits }).filter(([, fact]) => fact);
    reading.engines = appended(reading.engines, [{ ...engine, ...Object.fromEntries(facts) }], MOST.engines);
  },
});

const TANK = part<Found<{ size: string; sealing: 'self-sealing'; armored: 'armored' }>>({
  terms: [
    figure('size', measure('gal(?:lon)?s?', 'gallons|(?:tank|fuel)(?! ?\\()')),
    ['tank|gas|gasoline|fuel|petrol', { noun: true }],
    ['self sealing', { sealing: 'self-sealing', noun: true }],
    ['armou?red', { armored: 'armored' }],
    ['regular|standard|std|normal', {}],
    HITS,
  ],
  isNamed: ({ size, noun, sealing, armored }) => Boolean(size ?? (noun && (sealing ?? armored))),
  isLenient: ({ size }) => Boolean(size),
  read({ size, sealing, armored, hits }, reading) {
    const gallons = size === undefined ? undefined : within(DESIGN_FIELDS.gallons, size);
    give(
      reading.design,
      { gallons, tank: sealing && armored ? 'self-sealing-armored' : (sealing ?? armored) },
      reading,
    );
    reading.printed.tankHits ??= numberIn(hits);
  },
});

/** The body, and what it runs on. */
export const CHASSIS_PARTS: readonly Part[] = [BODY, DRIVETRAIN, SUSPENSION, TIRES, ENGINE, TANK];
