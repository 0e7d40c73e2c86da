import { sumUp, type Remark } from '@/core/change';
import { capitalized, counted, figure } from '@/core/format';
import { allParts, hasSpoiler, isIntact, type Part } from '../vehicle/vehicle';
import { conditionOf } from '../vehicle/wounds';
import type { Car } from './fight';
import { isCoasting } from './speed';

/** Any more are only counted. */
const MOST_SCRATCHES = 4;

/** What some damage came to, in one line: "Back armor breached, SD back destroyed, gas tank 6, leaves debris." */
export function tollOf(before: Car, car: Car, leaves: string | undefined): Remark {
  const [was, sides, crew]: [Part[], Part[], Part[]] = [allParts(before), Object.values(car.armor), car.crew];
  const hurt = allParts(car).filter(({ hits }, i) => hits !== was[i]?.hits);
  const isGrave = (part: Part): boolean =>
    !isIntact(part) || (crew.includes(part) && conditionOf(part.hits) !== 'unhurt');
  const scratched = hurt.filter((part) => !isGrave(part));
  const isMany = scratched.length > MOST_SCRATCHES;
  const stateOf = (part: Part): string => {
    if (!isGrave(part)) return figure(part.hits);
    if (crew.includes(part)) return conditionOf(part.hits);
    return sides.includes(part) ? 'breached' : part === car.body ? 'immobilized' : 'destroyed';
  };
  // "Gas tank" loses its capital, and "MG50" does not.
  const nameOf = ({ name }: Part): string => name.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());
  const items = [
    ...hurt.filter((part) => isGrave(part) || !isMany).map((part) => `${nameOf(part)} ${stateOf(part)}`),
    isMany && `${counted(scratched.length, 'part')} damaged`,
    hasSpoiler(before) && !hasSpoiler(car) && 'spoiler lost',
    car.size !== 'person' && isCoasting(car) && !isCoasting(before) && 'coasting',
    leaves && `leaves ${leaves === 'obstacle' ? 'an obstacle' : leaves}`,
  ];
  return sumUp(`${capitalized(items.filter(Boolean).join(', ')) || 'No harm done'}.`, 'rule:damage');
}
