import type { Parsed } from '@/core/fields';
import { quoted, slug } from '@/core/format';
import { readKeys, type LinkKeys } from './link-keys';

const LONGEST_LIST = 2000;

interface Named {
  readonly id: string;
  readonly name?: string;
}

/** The stock vehicles that a link lists, by id or by name: `?cars=blue-fury,Jackal QF`. */
function readCars<Stock extends Named>(query: URLSearchParams, stock: readonly Stock[], most: number): Parsed<Stock[]> {
  const refuse = (why: string): Parsed<never> => ({ problem: `The link’s “cars” ${why}, so no game was set up.` });
  const list = query.getAll('cars').join(',');
  const typed = list
    .slice(0, LONGEST_LIST)
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean);
  if (typed.length > most || list.length > LONGEST_LIST) return refuse(`lists more than ${most} vehicles`);
  if (!typed.length) return refuse('is empty');
  const cars: Stock[] = [];
  for (const each of typed) {
    const car = stock.find(({ id, name = id }) => [id, name].map(slug).includes(slug(each)));
    if (!car) return refuse(`has no vehicle ${quoted(each)}`);
    cars.push(car);
  }
  return { value: cars };
}

/** A tracker's `setUp`, for a game that starts from a list of stock vehicles. `start` may read `otherKeys`. */
export function carsLink<Stock extends Named, State>(
  stock: readonly Stock[],
  most: number,
  start: (cars: readonly Stock[], keys: LinkKeys) => State,
  otherKeys: readonly string[] = [],
): { readonly keys: readonly string[]; readonly read: (query: URLSearchParams) => Parsed<State> } {
  const read = (query: URLSearchParams): Parsed<State> => {
    const cars = readCars(query, stock, most);
    return 'value' in cars ? readKeys(query, (keys) => start(cars.value, keys)) : cars;
  };
  return { keys: ['cars', ...otherKeys], read };
}
