import type { NumberField } from '@/core/fields';
import { parseTypedNumber } from '@/core/typed-number';
import type { Design } from '../design/design';
import type { Figures } from '../vehicle/printed-figures';
import type { Mount } from '../vehicle/sides';

type Mutable<Of> = { -readonly [Key in keyof Of]: Of[Key] };

/** What has been gathered so far from one stat block. */
export interface Reading {
  readonly design: Mutable<Design>;
  /** As listed, with the horsepower after any boost in `baseHp`. A booster may be a later phrase. */
  engines: (Design['engines'][0] & { hits?: string })[];
  labelledMount?: Mount;
  readonly printed: Mutable<Partial<Figures>>;
  /** Every price and weight, since a bill gives one for each part as well as the total. */
  readonly amounts: Readonly<Record<'dollars' | 'lb', number[]>>;
  /** Listed figures that the parts do not give, other than those in `printed`. */
  readonly disagreements: string[];
  /** What was left out, with the reason if it is more than being unknown. */
  readonly unread: { readonly phrase: string; readonly reason?: string }[];
  readonly assumed: string[];
  /** The facts stated so far, of those that a design has only one of. */
  readonly given: Set<string>;
}

/** Thrown by a phrase that is understood but cannot be used. The message is the reason. */
export class Unusable extends Error {}

/** Runs `read`, and if it proves unusable loses only `phrase`. */
export function attempt(phrase: string, reading: Reading, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    reading.unread.push({ phrase, reason: error.message });
  }
}

/** Records facts on `target`. A block may repeat one, but the first stands against any that contradicts it. */
export function give<Of extends object>(target: Of, facts: Partial<Of>, { given }: Reading): void {
  const keys = (Object.keys(facts) as (keyof Of & string)[]).filter((key) => facts[key] !== undefined);
  if (keys.some((key) => given.has(key) && target[key] !== facts[key]))
    throw new Unusable('The block has already said otherwise.');
  for (const key of keys) {
    Object.assign(target, { [key]: facts[key] });
    given.add(key);
  }
}

export function numberIn(typed?: string): number | undefined {
  const number = typed === undefined ? undefined : parseTypedNumber(typed.replaceAll("'", ''));
  if (typed && number === undefined) throw new Unusable(`“${typed}” is not a number.`);
  return number;
}

/** A number that a design can hold. An absent count is one. */
export function within(field: NumberField, amount: string | number = 1): number {
  const parsed = field.parse(String(amount).replaceAll("'", ''));
  if ('problem' in parsed) throw new Unusable(parsed.problem);
  return parsed.value;
}

export function appended<Item>(list: readonly Item[], items: readonly Item[], most: number): Item[] {
  if (list.length + items.length > most) throw new Unusable(`A design holds at most ${most} of these.`);
  return [...list, ...items];
}

export function checkHits(listed: string | undefined, hits: number, part: string, reading: Reading): void {
  if (listed !== undefined && Number(listed) !== hits)
    reading.disagreements.push(`${part} hits: listed as ${listed}, but the rules give ${hits}.`);
}
