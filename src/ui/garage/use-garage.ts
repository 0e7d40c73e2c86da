import { useEffect, useState } from 'preact/hooks';
import { currentUrl } from '@/browser/address';
import { replaceQuery } from '@/browser/query';
import { pack, unpack } from '@/saves/packed-link';
import { lastOpen, listSaves, markOpen, type Listing, type Open, type Store, type Unreadable } from '@/saves/store';
import type { SaveFormat } from '@/saves/snapshot';
import { watchSaves } from '@/saves/watch';
import * as editing from '@/saves/edited-design';
import { flagField, type Parsed } from '@/core/fields';
import { quoted, slug } from '@/core/format';
import { useLatest } from '../use-latest';
import { useEntry } from './use-entry';

export interface StockDesign<Design> {
  readonly id: string;
  readonly name: string;
  readonly design: Design;
}

export interface GarageSetup<Design> {
  readonly format: SaveFormat<Design>;
  readonly blank: Design;
  readonly stock: readonly StockDesign<Design>[];
}

export interface GarageState<Design> {
  readonly name: string;
  readonly design: Design;
  /** Saves at once. Takes the properties that change, or a function from the design to the next. */
  readonly edit: (change: Partial<Design> | ((design: Design) => Design)) => void;
  /** For a change of kind, such as car to motorcycle, that starts much of the design over. The original is kept. */
  readonly convert: (change: (design: Design) => Design) => void;
  /** Saves a design beside the others and shows it. */
  readonly add: (name: string, design: Design) => void;
  /** The rest is for the kit's own components. */
  readonly store: Store<Design>;
  readonly isReady: boolean;
  readonly open: Open<Design>;
  readonly blank: StockDesign<Design>;
  readonly stock: readonly StockDesign<Design>[];
  readonly refusal?: string;
  readonly unreadable: readonly Unreadable[];
  readonly canUndo: boolean;
  readonly undo: () => void;
  readonly rename: (name: string) => void;
  readonly remove: () => void;
  readonly list: () => Listing<Design>;
  readonly showSaved: (saved: Open<Design>) => void;
  readonly showStock: (stock: StockDesign<Design>) => void;
  readonly link: () => Promise<string>;
}

const LINK_KEYS = ['design', 'stock'];
const PRINT = flagField('The link’s “print”');

const draftOf = <Design>({ name, design }: StockDesign<Design>): Open<Design> => ({ name, data: design });

/** What the address asks for, if anything. */
async function linkedDesign<Design>(
  format: SaveFormat<Design>,
  starts: readonly StockDesign<Design>[],
): Promise<Parsed<Open<Design>> | undefined> {
  const [packed, id] = LINK_KEYS.map((key) => currentUrl().searchParams.get(key) ?? undefined);
  if (packed !== undefined) {
    const read = await unpack(format, packed);
    return 'value' in read ? read : { problem: `The design in this link ${read.problem}.` };
  }
  if (id === undefined) return undefined;
  const stock = starts.find((each) => [each.id, each.name].map(slug).includes(slug(id)));
  return stock ? { value: draftOf(stock) } : { problem: `The link’s “stock” names no stock design: ${quoted(id)}.` };
}

/** Whether the address asks for the record sheet. The key then leaves it, so that a reload or Back prints nothing. */
function takePrintKey(): Parsed<boolean> {
  const asked = currentUrl().searchParams.get('print');
  if (asked === null) return { value: false };
  replaceQuery(['print'], new URLSearchParams());
  return PRINT.parse(asked);
}

export function useGarage<Design extends object>(setup: GarageSetup<Design>): GarageState<Design> {
  const { format, stock } = setup;
  const blank = { id: 'blank', name: 'New design', design: setup.blank };
  type Edited = editing.EditedDesign<Design>;
  const [edited, update] = useLatest<Edited>(() => ({
    store: { kind: 'design', format },
    open: draftOf(blank),
    earlier: [],
  }));
  const [unreadable, setUnreadable] = useState<readonly Unreadable[]>();
  const [isPrintDue, setPrintDue] = useState(false);
  const { store, open } = edited;
  const entry = useEntry();

  useEffect(() => {
    void linkedDesign(format, [...stock, blank]).then((linked) => {
      const listing = listSaves(store);
      // A reload returns to this tab's design, whichever another tab has opened since.
      const own = listing.saves.find(({ key }) => key === history.state?.design) ?? lastOpen(store, listing);
      const printing = takePrintKey();
      const design = linked && 'value' in linked ? linked.value : undefined;
      const refusal = [linked, printing].find((read) => read !== undefined && 'problem' in read)?.problem;
      update((before) => ({ ...before, refusal, open: design ?? own ?? before.open }));
      setUnreadable(listing.unreadable);
      setPrintDue(design !== undefined && 'value' in printing && printing.value);
    });
    return watchSaves((keys) => update((before) => editing.syncDesign(before, keys)));
  }, []);

  useEffect(() => {
    if (isPrintDue) print();
  }, [isPrintDue]);

  /** A link stays in the address until its design is saved, so that a reload loses neither. */
  const change = (step: (edited: Edited) => Edited, query: Record<string, string> = {}): void =>
    update((before) => {
      const after = step(before);
      if (after.open.key === before.open.key && after.open.key) return after;
      if (after.refusal) return after;
      replaceQuery(LINK_KEYS, new URLSearchParams(query), { design: after.open.key });
      return after;
    });

  return {
    name: open.name,
    design: open.data,
    edit: (edit) =>
      change((before) =>
        editing.editDesign(
          before,
          (design) => (typeof edit === 'function' ? edit(design) : { ...design, ...edit }),
          entry(),
        ),
      ),
    add: (name, data) => change((before) => editing.addDesign(before, { name, data })),
    convert: (convert) => change((before) => editing.convertDesign(before, convert)),
    store,
    isReady: unreadable !== undefined,
    open,
    blank,
    stock,
    refusal: edited.refusal,
    unreadable: unreadable ?? [],
    canUndo: edited.earlier.length > 0,
    undo: () => change(editing.undoDesign),
    rename: (name) => change((before) => editing.renameDesign(before, name, entry())),
    remove: () => {
      const next = listSaves(store).saves.find(({ key }) => key !== open.key);
      change((before) => editing.deleteDesign(before, next ?? draftOf(blank)));
    },
    list: () => listSaves(store),
    showSaved: (saved) => {
      if (saved.key) markOpen(store, saved.key);
      change((before) => editing.showDesign(before, saved));
    },
    showStock: (chosen) => change((before) => editing.showDesign(before, draftOf(chosen)), { stock: chosen.id }),
    link: async () => `${location.origin}${location.pathname}?design=${await pack(format, open)}`,
  };
}
