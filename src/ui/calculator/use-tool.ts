import { useLayoutEffect, useRef } from 'preact/hooks';
import { currentPath, currentUrl, href } from '@/browser/address';
import { defaultsFor, linkKeys, readLink, writeLink, type Fields, type Inputs, type Values } from '@/core/link';
import { afterEdit } from '@/core/questions';
import { readingOf, type Choices, type Switch } from '@/core/switches';
import { lastInputsKey } from '@/saves/keys';
import { readText, writeText } from '@/saves/storage';
import { readChoices, UNREADABLE_RULINGS } from '@/saves/table-rulings';
import type { Bound } from '../controls/bound';
import { useLatest } from '../use-latest';
import { useTableChoices } from '../use-table-choices';
import { isPinnedAddress, writeOwnAddress } from './own-address';

export interface Declared<Of extends Fields> extends Inputs<Of> {
  readonly game: string;
  /** The name of its page. */
  readonly id: string;
}

/** The props of every calculator: a preset goes in, and a result comes out. */
export interface CalculatorProps<Of extends Fields, Result = never> {
  /** Laid over the inputs, and followed as it changes. */
  readonly preset?: Partial<Values<Of>>;
  /** Given by a tracker. The inputs then start from the defaults and the preset, and are kept nowhere. */
  readonly onResult?: (result: Result) => void;
}

export interface Tool<Of extends Fields> {
  readonly declared: Declared<Of>;
  readonly isReady: boolean;
  readonly values: Values<Of>;
  /** The readings in force: those of a link from outside, else the table's. */
  readonly choices: Choices;
  readonly tableChoices: Choices;
  /** What was wrong with the link or the device's saves. */
  readonly problems: readonly string[];
  /** Also clears any other input whose question this changes. */
  set(changes: Partial<Values<Of>>): void;
  bind<Key extends keyof Of & string>(key: Key): Bound<Of[Key]>;
  reading<Id extends string>(of: Switch<Id>): Id;
  /** Its own page with these inputs. */
  link(): string;
  followTable(): void;
  reset(): void;
  /** Until the next edit after a reset. */
  readonly undoReset?: () => void;
}

interface State<Of extends Fields> {
  readonly isReady: boolean;
  readonly values: Values<Of>;
  readonly pinned?: Choices;
  readonly problems: readonly string[];
  readonly beforeReset?: Pick<State<Of>, 'values' | 'pinned'>;
}

const tableChoicesNow = (): Choices => readChoices() ?? {};

/** A calculator's inputs. On its own page they live in the address. With no key there, they are the device's last. */
export function useTool<Of extends Fields>(
  declared: Declared<Of>,
  { preset, onResult }: CalculatorProps<Of> = {},
): Tool<Of> {
  const { game, id, switches = [] } = declared;
  const path = `/${game}/tools/${id}/`;
  const read = (query: string): ReturnType<typeof readLink<Of>> => readLink(declared, new URLSearchParams(query));
  const atRest = (): Values<Of> => ({ ...defaultsFor(declared, { ...read('').values, ...preset }), ...preset });
  const [state, update] = useLatest<State<Of>>(() => ({ isReady: false, values: atRest(), problems: [] }));
  const tableChoices = useTableChoices();
  const isOwnPage = (): boolean => !onResult && currentPath() === path;
  const queryOf = ({ values, pinned }: State<Of>): URLSearchParams =>
    writeLink(declared, { values, choices: pinned ?? tableChoicesNow() });
  const edited = (values: Values<Of>, changes: Partial<Values<Of>>, choices = tableChoicesNow()): Values<Of> =>
    afterEdit(declared, values, changes, { choices, preset });

  useLayoutEffect(() => {
    const link = read(isOwnPage() ? currentUrl().search : '');
    const pinned = link.hasKnownKey && isPinnedAddress(link.choices) ? link.choices : undefined;
    const last = onResult ? state.values : edited(read(readText(lastInputsKey(game, id)) ?? '').values, preset ?? {});
    const problems = [...link.problems, ...(!pinned && switches.length && !readChoices() ? [UNREADABLE_RULINGS] : [])];
    update(() => ({ isReady: true, values: link.hasKnownKey ? link.values : last, pinned, problems }));
  }, []);

  const edit = (change: (before: State<Of>) => Partial<State<Of>>): void =>
    update((before) => {
      const { pinned, ...rest } = { ...before, beforeReset: undefined, ...change(before), problems: [] };
      // Once edited, a link's readings hold only where they are not the table's anyway.
      const isApart = pinned && switches.some((each) => readingOf(each, pinned) !== readingOf(each, tableChoicesNow()));
      const next = { ...rest, pinned: isApart ? pinned : undefined };
      if (!onResult) writeText(lastInputsKey(game, id), String(queryOf(next)));
      if (isOwnPage()) writeOwnAddress(linkKeys(declared), queryOf(next), !!isApart);
      return next;
    });
  const set = (changes: Partial<Values<Of>>): void =>
    edit(({ values, pinned }) => ({ values: edited(values, changes, pinned) }));

  // The address may be copied at any time, so it keeps up with the table.
  useLayoutEffect(() => {
    if (state.isReady && !state.pinned && isOwnPage() && read(currentUrl().search).hasKnownKey)
      writeOwnAddress(linkKeys(declared), queryOf(state), false);
  }, [state.isReady, tableChoices]);

  const lastPreset = useRef(preset);
  useLayoutEffect(() => {
    const [was, now] = [lastPreset.current, preset].map((each) => ({ ...read('').values, ...each }));
    lastPreset.current = preset;
    const changes = Object.entries(now ?? {}).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(was?.[key]),
    );
    if (changes.length) set(Object.fromEntries(changes) as Partial<Values<Of>>);
  }, [JSON.stringify(preset)]);

  const choices = state.pinned ?? tableChoices;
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
    link: () => `${location.origin}${href(path)}?${queryOf(state)}`,
    followTable: () => edit(() => ({ pinned: undefined })),
    reset: () =>
      edit(({ values, pinned }) => ({ values: atRest(), pinned: undefined, beforeReset: { values, pinned } })),
    undoReset: state.beforeReset && (() => edit(({ beforeReset }) => ({ ...beforeReset }))),
  };
}
