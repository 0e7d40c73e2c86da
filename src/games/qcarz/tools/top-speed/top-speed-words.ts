import { choiceField, flagField } from '@/core/fields';
import { figure } from '@/core/format';
import { defineSum, type Term } from '@/search/sum/words';
import { STYLES } from '../../rules/design/parts/body-style';
import { maxAcceleration, mileage, overdriveSpeed, reverseSpeed } from '../../rules/design/top-speed';
import { NAMED_VEHICLES } from '../vehicle-names';
import { figuresOf, speedOf, TOP_SPEED } from './top-speed-fields';

const STOCK = NAMED_VEHICLES.filter(({ designed }) => designed);

const fields = {
  ...TOP_SPEED.fields,
  car: choiceField({
    label: 'Car',
    options: STOCK.map(({ id, vehicle }) => ({ value: id, label: vehicle.name })),
    default: '',
  }),
  overdrive: flagField('Overdrive'),
  reverse: flagField('In reverse'),
};
type Word = Term<typeof fields>;

const terms: Word[] = [
  ...STOCK.map(({ id, say }): Word => ({ say, set: { car: id } })),
  { say: 'top speed, topspeed, ts, max speed, maximum speed, how fast, mpg, mileage', kind: 'topic' },
  { say: 'car, vehicle, bike, body, go, can' },
  { say: 'sport, sport body, sports body, sport option', set: { style: 'sport' }, not: { style: 'none' } },
  { say: 'utility', set: { style: 'utility' }, not: { style: 'none' } },
  { say: 'sport utility, sport ute, suv', set: { style: 'sport-utility' }, not: { style: 'none' } },
  { say: 'wheelie bar, wheely bar', set: { 'wheelie-bar': true } },
  { say: 'overdrive, over drive', set: { overdrive: true } },
  { say: 'reverse, backwards', set: { reverse: true } },
];

const ACCELERATION = 'ac, acceleration, accel, acc';
const SLIDE_RATING = 'sr, slide rating';

export const SUM = defineSum({
  tool: TOP_SPEED,
  name: 'top speed',
  fields,
  terms,
  measures: [
    { key: 'hp', bareFrom: 30 },
    { key: 'lb', bareFrom: 500 },
    { key: 'ac', before: ACCELERATION, after: ACCELERATION, bareFrom: 1 },
    { key: 'sr', before: SLIDE_RATING, after: SLIDE_RATING },
  ],

  isAsked: ({ gave, named, has }) => (named('hp') && named('lb')) || (has('topic') && gave('hp', 'lb', 'car')),

  settle({ car }, isSaid) {
    const listed = STOCK.find(({ id }) => id === car);
    const figures = Object.entries((listed && figuresOf(listed)) ?? {});
    return Object.fromEntries(figures.filter(([key, value]) => value && !isSaid(key as keyof typeof fields)));
  },

  needs(_, isSaid) {
    const missing = [!isSaid('hp') && 'horsepower', !isSaid('lb') && 'weight'].filter(Boolean);
    return !isSaid('car') && missing.length > 0 && { question: `Add its ${missing.join(' and ')}.` };
  },

  assumes: () => ['ac', 'style'],

  tell: {
    hp: ({ hp }) => `${figure(hp)} hp`,
    lb: ({ lb }) => `${figure(lb)} lb`,
    sr: ({ sr }) => `SR ${figure(sr)}`,
    style: ({ style }) => (style === 'none' ? 'no body option' : `${STYLES[style].name} body`),
  },

  work(car, _, said) {
    const mph = speedOf(car).value;
    const maxAc = ('sr' in said || 'car' in said) && maxAcceleration(car.sr, car['wheelie-bar']).value;
    const isAltered = ['hp', 'lb', 'ac', 'style'].some((key) => key in said);
    const printed = isAltered ? undefined : STOCK.find(({ id }) => id === said.car)?.vehicle.topMph;
    return {
      headline: `Top speed ${figure(mph)} mph`,
      detail: [
        said.overdrive && `${figure(overdriveSpeed(mph).value)} mph with overdrive`,
        said.reverse && `${figure(reverseSpeed(mph).value)} mph in reverse`,
        `${figure(mileage(car).value)} mpg`,
        maxAc !== false && `max acceleration ${maxAc}`,
      ]
        .filter(Boolean)
        .join(' · '),
      remarks: [
        printed !== undefined && printed !== mph && `That is by the formula. Its stat block prints ${printed} mph.`,
        maxAc !== false && car.ac > maxAc && `Illegal: acceleration is ${car.ac - maxAc} over the maximum.`,
      ],
    };
  },
});
