import type { Design } from '../design/design';
import { DESIGN_FIELDS } from '../design/design-fields';
import type { Figures } from '../vehicle/printed-figures';
import { SIDES } from '../vehicle/sides';
import { overdriveAcceleration } from '../design/top-speed';
import { CUBIC_FEET } from './read-chassis';
import { clause, loosely, NUMBER, optionalNumber, readWords, within, type Clause, type Vocabulary } from './reading';

const ARMOR: Vocabulary<Design> = [
  ['lr/? fp|fp/? lr|laser reflective fire proof|fire proof laser reflective', { armorOption: 'lrfp' }],
  ['fp|fire proof', { armorOption: 'fp' }],
  ['lr|laser reflective', { armorOption: 'lr' }],
  ['slo|sloped', { armorType: 'slo' }],
  ['ca|chambered', { armorType: 'ca' }],
  ['normal|regular|standard', { armorType: 'normal' }],
];

const IS = ' ?[:=]? ?';
const POUNDS = ' ?(?:lbs?|pounds)';
const OVERDRIVE = ` ?(?:mph(?:/s)? )?(?:w/ ?|with )${loosely('over drive')}`;
/** Not `NUMBER`, which would run "TS 129, 100 mpg" together. */
const WHOLE = '(\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d{1,9})';

/** A clause that only reports figures, one for each of its groups. */
const figures = (source: string, name: string, ...keys: (keyof Figures)[]): Clause =>
  clause(source, (groups, { printed }) => keys.forEach((key, i) => (printed[key] = optionalNumber(groups[i]))), name);

/** Everything after the list of parts. Of these only acceleration and armor are chosen; the rest are checked. */
export const FIGURE_CLAUSES: readonly Clause[] = [
  figures(`(?:sr|slide rating)${IS}(\\d{0,9}[.,]\\d\\d?(?!\\d)|\\d{1,9})`, 'SR', 'sr'),
  figures(
    `(?:ts|top speed)${IS}${WHOLE}(?: ?mph)?(?: ?\\( ?${WHOLE}${OVERDRIVE} ?\\))?`,
    'top speed',
    'topSpeed',
    'overdriveSpeed',
  ),
  clause(
    `(?:ac|acceleration)${IS}(\\d{1,9}(?:\\.\\d+)?)(?: ?mph/s)?(?: ?\\( ?(?:${WHOLE}${OVERDRIVE}[,;]? ?)?(?:max(?:imum|\\.)?${IS}${WHOLE})? ?\\))?`,
    ([ac, halved, max], { design, printed, disagreements }) => {
      design.ac = within(DESIGN_FIELDS.ac, ac);
      printed.maxAc = optionalNumber(max);
      const { value } = overdriveAcceleration(design.ac);
      if (halved && Number(halved) !== value)
        disagreements.push(`Acceleration in overdrive: listed as ${halved}, but the rules give ${value}.`);
    },
    'acceleration',
  ),
  figures(`${NUMBER} ?mpg(?: ?(?:@|at) ?\\d{1,3}(?: ?mph)?)?`, 'mileage', 'mpg'),
  figures(`cargo(?: space)?${IS}${NUMBER} ?${CUBIC_FEET}`, 'cargo space', 'cargoCf'),
  clause('no cargo', (_, { printed }) => (printed.cargoCf = 0), 'cargo space'),
  figures(`max(?:imum|\\.)? load${IS}${NUMBER}${POUNDS}`, 'cargo load', 'cargoLb'),
  // In "$950, 800 lb" the last three digits are the weight.
  figures(`(?:cost${IS})?\\$ ?${NUMBER}(?!\\.\\d|${POUNDS})`, 'cost', 'dollars'),
  figures(`(?:weight${IS})?${NUMBER}${POUNDS}`, 'weight', 'lb'),
  figures(`legality${IS}${WHOLE}`, 'Legality', 'legality'),
  clause(
    `((?:[a-z][a-z/-]{0,30} ){0,6}?)armou?r(?= ?:| [a-z]{1,5}${IS}\\d)`,
    ([text = ''], reading) => {
      Object.assign(reading.design, readWords(text, ARMOR, 'armor', reading));
    },
    'armor',
  ),
];

/** "F55". Tried only once the armor has been announced. */
export const ARMOR_CLAUSES: readonly Clause[] = SIDES.map((side) =>
  clause(
    `${side.charAt(0)}(?:${side.slice(1)})?${IS}(\\d{1,9}(?:\\.\\d+)?)`,
    ([points], { design }) => {
      design.armor = { ...design.armor, [side]: within(DESIGN_FIELDS.armor, points) };
    },
    `${side} armor`,
  ),
);
