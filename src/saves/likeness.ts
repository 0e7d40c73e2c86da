// A link writes a vehicle as its differences from one of a game's patterns, which are stock vehicles as they stood
// when the list was made. The list never changes, so a link outlasts any correction to the stock vehicles themselves.
import type { Shorthand } from './packed-link';

export interface Patterns {
  readonly vehicles: readonly object[];
  /** The names of properties, each of which a link writes as two characters. */
  readonly keys: readonly string[];
}

/** Far more than any tracker holds. It keeps a small link from standing for a huge game. */
const MOST_LIKENESSES = 200;

type Container = Readonly<Record<string, unknown>>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;
const isRecord = (value: unknown): value is Container => isContainer(value) && !Array.isArray(value);
const own = (container: Container, key: string): unknown =>
  Object.hasOwn(container, key) ? container[key] : undefined;

const haveSameShape = (a: Container, b: Container): boolean =>
  Array.isArray(a) && Array.isArray(b) ? a.length === b.length : isRecord(a) && isRecord(b);

/**
 * An object gives the differences inside an object or list, by key or place. `[value]` replaces a whole object or
 * list, `[]` removes a property, and anything else is the new value. Nothing if the two are the same.
 */
function differences(pattern: unknown, value: unknown): unknown {
  if (value === pattern) return undefined;
  if (!isContainer(value)) return value === undefined ? [] : value;
  if (!isContainer(pattern) || !haveSameShape(pattern, value)) return [value];
  const changes = Object.keys({ ...pattern, ...value })
    .map((key) => [key, differences(own(pattern, key), own(value, key))])
    .filter(([, change]) => change !== undefined);
  return changes.length ? Object.fromEntries(changes) : undefined;
}

function altered(pattern: unknown, changes: unknown): unknown {
  if (changes === undefined) return structuredClone(pattern);
  if (Array.isArray(changes)) return changes[0];
  if (!isContainer(changes) || !isContainer(pattern)) return changes;
  const at = (key: string): unknown => altered(own(pattern, key), own(changes, key));
  if (Array.isArray(pattern)) return pattern.map((_, i) => at(String(i)));
  const entries = Object.keys({ ...pattern, ...changes }).map((key) => [key, at(key)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** A snapshot of a game, with each item of its state's lists rewritten. */
function withItems(snapshot: unknown, rewrite: (item: unknown) => unknown): unknown {
  if (!isRecord(snapshot) || !isRecord(snapshot.data) || !isRecord(snapshot.data.state)) return snapshot;
  const entries = Object.entries(snapshot.data.state).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.map(rewrite) : value,
  ]);
  return { ...snapshot, data: { ...snapshot.data, state: Object.fromEntries(entries) } };
}

/** Writes each vehicle as `{ like, but }`, where that is shorter. */
const shortened = (snapshot: unknown, { vehicles }: Patterns): unknown =>
  withItems(snapshot, (item) =>
    vehicles
      .map((pattern, like): unknown => ({ like, but: differences(pattern, item) }))
      .reduce((best, next) => (JSON.stringify(next).length < JSON.stringify(best).length ? next : best), item),
  );

/** The whole snapshot again, still to be checked. */
function restored(snapshot: unknown, { vehicles }: Patterns): unknown {
  let count = 0;
  return withItems(snapshot, (item) => {
    if (!isRecord(item) || typeof item.like !== 'number' || ++count > MOST_LIKENESSES) return item;
    return altered(vehicles[item.like], item.but);
  });
}

function renamed(value: unknown, names: ReadonlyMap<string, string>): unknown {
  if (Array.isArray(value)) return value.map((item) => renamed(item, names));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [names.get(key) ?? key, renamed(inner, names)]),
  );
}

/** A0, A1 and so on. No saved property starts with a capital. */
const codeAt = (place: number): string => (parseInt('a0', 36) + place).toString(36).toUpperCase();

export const likenessTo = (patterns: Patterns): Shorthand => ({
  write: (snapshot) => renamed(shortened(snapshot, patterns), new Map(patterns.keys.map((key, i) => [key, codeAt(i)]))),
  read: (written) => restored(renamed(written, new Map(patterns.keys.map((key, i) => [codeAt(i), key]))), patterns),
});
