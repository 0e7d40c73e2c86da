import type { Field, Parsed } from '@/core/fields';
import { counted, figure } from '@/core/format';

export type Reader<Value> = Field<Value>['parse'];

/** Reads a set-up link's keys. A bad value is left out, and the link is then refused. */
export interface LinkKeys {
  readonly one: <Value>(key: string, read: Reader<Value>) => Value | undefined;
  /** A list with commas. */
  readonly many: <Value>(key: string, read: Reader<Value>, most: number) => Value[];
  readonly refuse: (key: string, why: string) => void;
}

/** What `start` makes of a link, unless any key that it read was wrong. */
export function readKeys<State>(query: URLSearchParams, start: (keys: LinkKeys) => State): Parsed<State> {
  const problems: string[] = [];
  const refuse = (key: string, why: string): never[] => {
    problems.push(`The link’s “${key}” is wrong, so no game was set up. ${why}`);
    return [];
  };
  const readAll = <Value>(key: string, texts: readonly string[], read: Reader<Value>): Value[] =>
    texts.flatMap((text) => {
      const parsed = read(text.trim());
      return 'value' in parsed ? [parsed.value] : refuse(key, parsed.problem);
    });
  const value = start({
    refuse,
    one: (key, read) => readAll(key, query.getAll(key), read)[0],
    many: (key, read, most) => {
      const texts = query.getAll(key).join().split(',');
      const given = texts.filter((text) => text.trim());
      return given.length > most
        ? refuse(key, `It lists ${counted(given.length, 'value')}, and there is room for ${figure(most)}.`)
        : readAll(key, given, read);
    },
  });
  return problems[0] ? { problem: problems[0] } : { value };
}
