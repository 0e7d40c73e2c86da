import { numberField, type NumberLimits, type Parsed } from '@/core/fields';
import { quoted, slug } from '@/core/format';
import { SCENARIO_IDS, type Agreed, type Scenario } from '../../../rules/ending/scenarios';

export const MOST_DOLLARS = 100_000_000;

const money = (label: string): NumberLimits => ({
  label: `${label}, $`,
  unit: '$',
  min: 0,
  max: MOST_DOLLARS,
  step: 0.01,
});
const count = (label: string): NumberLimits => ({ label, min: 0, max: 9999 });

export const AGREED_LIMITS: Readonly<Record<Agreed, NumberLimits>> = {
  civilians: count('Civilians in all'),
  uncardedCivilians: count('Killed with no card'),
  firstPrize: money('First prize'),
  secondPrize: money('Second prize'),
  thirdPrize: money('Third prize'),
  pricePerCf: money('Price per cf'),
  goodsCf: { ...count('Goods, cf'), step: 0.01, nudge: 1 },
  survivors: count('Passengers alive'),
  dead: count('Passengers dead'),
};

const AGREED_KEYS: Readonly<Record<string, Agreed>> = {
  civilians: 'civilians',
  first: 'firstPrize',
  second: 'secondPrize',
  third: 'thirdPrize',
  price: 'pricePerCf',
  goods: 'goodsCf',
};

export const SCENARIO_KEYS = ['scenario', ...Object.keys(AGREED_KEYS)];

/** `?scenario=rampage&civilians=10`. Nothing for a link that names none. */
export function readScenario(query: URLSearchParams): Parsed<Scenario | undefined> {
  const typed = query.get('scenario');
  if (typed === null) return { value: undefined };
  const id = SCENARIO_IDS.find((each) => each === slug(typed));
  if (!id) return { problem: `The link’s “scenario” names no scenario: ${quoted(typed)}.` };
  let scenario: Scenario = { id };
  for (const [key, term] of Object.entries(AGREED_KEYS)) {
    if (!query.has(key)) continue;
    const read = numberField({ ...AGREED_LIMITS[term], default: 0 }).parse(query.get(key) ?? '');
    if ('problem' in read) return { problem: `The link’s “${key}” is wrong, so no game was set up. ${read.problem}` };
    scenario = { ...scenario, [term]: read.value };
  }
  return { value: scenario };
}
