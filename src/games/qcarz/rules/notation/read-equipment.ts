import { DESIGN_FIELDS, MOST } from '../design/design-fields';
import { EQUIPMENT_IDS, type EquipmentId } from '../design/parts/equipment';
import { ARCS } from '../vehicle/sides';
import { WHEELS } from '../design/parts/wheels';
import { CUBIC_FEET } from './read-chassis';
import { appended, clause, COUNT, loosely, NUMBER, Unusable, within, type Clause } from './reading';

const SPELLINGS: Readonly<Record<EquipmentId, string>> = {
  'active-suspension': 'active suspension',
  'antilock-brakes': 'anti lock brake|abs',
  'cheater-pack': '(?:nitrous )?cheater pack|nitrous(?: oxide)?',
  'convertible-top': 'convertible(?: top)?',
  'traction-control': '(?:electronic )?traction control',
  'fake-weapon': 'fake weapon',
  'fire-extinguisher': '(?:fire )?extinguisher',
  overdrive: 'over drive',
  ramplate: 'ram plate',
  spoiler: 'spoiler',
  'targeting-computer': 'targett?ing computer',
  'ai-computer': '(?:a.i.|artificial intelligence) (?:targett?ing )?computer',
  'wheelie-bar': 'wheelie bar',
  'custom-paint': 'custom paint(?: job)?',
};

const SIDE = '(?:front|left|right|back|rear)\\b';
const SIDE_LIST = `(?:${SIDE}(?:(?:,? and |, ?| ?[&/] ?|[ -])${SIDE}){0,9})`;
/** A player's own words, then a price. */
const NOTE_AND_PRICE = `([^()$]{0,200})\\$ ?${NUMBER}`;

function ownWords(text = ''): string {
  const parsed = DESIGN_FIELDS.name.parse(text.trim());
  if ('problem' in parsed) throw new Unusable(parsed.problem);
  return parsed.value;
}

const lowerCase = (text: string): string => text.toLowerCase().replaceAll('rear', 'back');

const WHEEL_GUARDS = clause(
  `${loosely('wheel guards?')} ?[[(] ?${NUMBER}(?: hits| points)? ?[\\])](?: (?:on )?(?:the )?(?:all(?: four| 4)?|both|each|(${SIDE_LIST}))(?: wheels?)?)?`,
  ([listed, where = ''], { design }) => {
    const points = within(DESIGN_FIELDS.guard, listed);
    // "front" alone stands for both front wheels, and no wheel named for all of them.
    const groups = lowerCase(where)
      .split(/,|&|\/|\band\b/)
      .filter((group) => !where || group.trim());
    const covers = (wheel: string): boolean =>
      groups.some((group) => (group.match(/\w+/g) ?? []).every((word) => wheel.includes(word)));
    const { names } = WHEELS[design.vehicle];
    if (!names.some(covers)) throw new Unusable('This vehicle has no such wheel.');
    design.wheelGuards = names.map((wheel, i) => (covers(wheel) ? points : (design.wheelGuards[i] ?? 0)));
  },
);

export const EQUIPMENT_CLAUSES: readonly Clause[] = [
  ...EQUIPMENT_IDS.map((id) =>
    clause(`${COUNT}(?:${loosely(SPELLINGS[id])})s?`, ([count], { design }) => {
      const total = (design.equipment[id] ?? 0) + within(DESIGN_FIELDS.items, count);
      design.equipment = { ...design.equipment, [id]: within(DESIGN_FIELDS.items, total) };
    }),
  ),
  clause(
    `(?:(${SIDE_LIST}) )?collision spikes(?: (?:on (?:the )?)?(${SIDE_LIST}))?`,
    ([before = '', after = ''], { design }) => {
      const sides = ARCS.filter((arc) => lowerCase(before + after).includes(arc));
      if (!sides.length) throw new Unusable('Say which sides have them, as in “collision spikes front”.');
      if (sides.some((side) => design.collisionSpikes.includes(side))) throw new Unusable('A side takes one set.');
      design.collisionSpikes = [...design.collisionSpikes, ...sides];
    },
  ),
  WHEEL_GUARDS,
  clause(
    `house item ?\\(${NOTE_AND_PRICE}, ?${NUMBER} ?lbs?\\.?, ?${NUMBER} ?${CUBIC_FEET} ?\\)`,
    ([name, dollars, lb, cf], { design }) => {
      const { itemDollars, itemLb, itemCf } = DESIGN_FIELDS;
      const item = {
        name: ownWords(name),
        dollars: within(itemDollars, dollars),
        lb: within(itemLb, lb),
        cf: within(itemCf, cf),
      };
      design.houseItems = appended(design.houseItems, [item], MOST.houseItems);
    },
  ),
  clause(
    `luxury (?:trim|fittings) ?\\(${NOTE_AND_PRICE} ?\\)`,
    ([note, dollars], { design }) => {
      Object.assign(design, {
        luxuryDollars: within(DESIGN_FIELDS.luxuryDollars, dollars),
        luxuryNote: ownWords(note),
      });
    },
    'luxury trim',
  ),
];
