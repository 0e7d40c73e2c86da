import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { currentPath, href, replaceQuery } from '@/browser/address';
import { readText, writeText } from '@/saves/storage';
import { readChoices, UNREADABLE_RULINGS } from '@/saves/table-rulings';
import {
  defaultsFor,
  linkKeys,
  readLink,
  writeLink,
  type Fields,
  type Inputs,
  type LinkState,
  type Values,
} from '@/core/link';
import { readingOf, type Choices, type Switch } from '@/core/switches';
import type { Bound } from '../controls/bound';
import { useTableChoices } from '../use-table-choices';

export interface Declared<Of extends Fields> extends Inputs<Of> {
  readonly game: string;
  /** The name of its page. */
  readonly id: string;
}

export interface Tool<Of extends Fields> {
  readonly declared: Declared<Of>;
  readonly isReady: boolean;
  readonly values: Values<Of>;
  /** The readings in force: the link's if it came by link, else the table's. */
  readonly choices: Choices;
  readonly tableChoices: Choices;
  /** What was wrong with the link or the device's saves. */
  readonly problems: readonly string[];
  set(changes: Partial<Values<Of>>): void;
  bind<Key extends keyof Of & string>(key: Key): Bound<Of[Key]>;
  reading<Id extends string>(of: Switch<Id>): Id;
  /** Its own page with these inputs. */
  link(): string;
  followTable(): void;
  reset(): void;
}

interface State<Of extends Fields> {
  readonly isReady: boolean;
  readonly values: Values<Of>;
  readonly linkChoices?: Choices;
  readonly problems: readonly string[];
}

const defaultsOf = <Of extends Fields>(inputs: Inputs<Of>): Values<Of> =>
  readLink(inputs, new URLSearchParams()).values;

/**
 * A calculator's inputs. On its own page they live in the address. With no key in the address, or inside a rule,
 * they start as the device's last. Given a `preset`, as by a tracker, they start from that and are kept nowhere.
 */
export function useTool<Of extends Fields>(declared: Declared<Of>, preset?: Partial<Values<Of>>): Tool<Of> {
  const path = `/${declared.game}/tools/${declared.id}/`;
  const lastKey = `glovebox:last:${declared.game}/${declared.id}`;
  const [state, setState] = useState<State<Of>>(() => ({
    isReady: false,
    values: { ...defaultsOf(declared), ...preset },
    problems: [],
  }));
  const tableChoices = useTableChoices();
  const latest = useRef(state);
  const commit = (next: State<Of>): void => setState((latest.current = next));
  const isOwnPage = (): boolean => !preset && currentPath() === path;
  const linkState = ({ values, linkChoices }: State<Of>): LinkState<Of> => ({
    values,
    choices: linkChoices ?? readChoices() ?? {},
  });

  useLayoutEffect(() => {
    const link = readLink(declared, new URLSearchParams(isOwnPage() ? location.search : ''));
    if (link.hasKnownKey) return commit({ ...link, isReady: true, linkChoices: link.choices });
    const last = readLink(declared, new URLSearchParams(readText(lastKey) ?? ''));
    const problems = declared.switches?.length && !readChoices() ? [UNREADABLE_RULINGS] : [];
    commit({ isReady: true, values: preset ? state.values : last.values, problems });
  }, []);

  const edit = (changes: Partial<State<Of>>): void => {
    const next = { ...latest.current, ...changes, problems: [] };
    commit(next);
    if (preset) return;
    const query = writeLink(declared, linkState(next));
    writeText(lastKey, String(query));
    if (isOwnPage()) replaceQuery(linkKeys(declared), query);
  };
  const set = (changes: Partial<Values<Of>>): void => edit({ values: { ...latest.current.values, ...changes } });
  const choices = state.linkChoices ?? tableChoices;
  const defaults = defaultsFor(declared, state.values);

  return {
    ...state,
    declared,
    choices,
    tableChoices,
    set,
    bind: (key) => ({
      name: key,
      field: declared.fields[key],
      value: state.values[key],
      isDefault: state.values[key] === defaults[key],
      onChange: (value) => set({ [key]: value } as Partial<Values<Of>>),
    }),
    reading: (of) => readingOf(of, choices),
    link: () => `${location.origin}${href(path)}?${writeLink(declared, linkState(latest.current))}`,
    followTable: () => edit({ linkChoices: undefined }),
    reset: () => edit({ values: { ...defaultsOf(declared), ...preset } }),
  };
}
