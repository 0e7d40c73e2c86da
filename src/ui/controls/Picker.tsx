import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Sheet } from '../Sheet';
import './picker.css';

export interface Offer {
  readonly name: string;
  /** The heading that it stands under. */
  readonly group?: string;
}

export interface PickerProps<Item> {
  readonly label: string;
  readonly among: readonly Item[];
  /** The figures to choose by. */
  readonly detail?: (item: Item) => string;
  readonly onPick: (item: Item) => void;
  readonly isPrimary?: boolean;
}

/** A button that opens a list to pick from. A `<select>` will not do: it would act on every arrow key. */
export function Picker<Item extends Offer>(props: PickerProps<Item>): JSX.Element {
  const { label, among, detail, onPick, isPrimary } = props;
  const [isOpen, setOpen] = useState(false);
  const button = (item: Item): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        setOpen(false);
        onPick(item);
      }}
    >
      {item.name} {detail && <small>{detail(item)}</small>}
    </button>
  );
  return (
    <>
      <button type="button" class={isPrimary ? 'primary' : undefined} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          <div class="picks">
            {[...new Set(among.map(({ group }) => group))].map((heading) => (
              <>
                {heading && <h3>{heading}</h3>}
                {among.filter(({ group }) => group === heading).map(button)}
              </>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
