import type { ComponentChildren, JSX } from 'preact';
import { CiteLink } from '../CiteLink';
import { Picker, type Offer, type PickerProps } from '../controls/Picker';

interface Props<Item> extends Omit<PickerProps<Item>, 'label' | 'isPrimary'> {
  /** The game's word for a vehicle: "suit". */
  readonly noun: string;
  readonly count: number;
  readonly most: number;
  /** Further buttons for the same row. */
  readonly children?: ComponentChildren;
}

export function AddVehicle<Item extends Offer>({ noun, count, most, children, ...picker }: Props<Item>): JSX.Element {
  return (
    <div class="fields">
      {!count && (
        <p class="notice">
          Add each player’s {noun} to begin. Your designs from the <CiteLink cite="tool:garage">garage</CiteLink> are
          listed too.
        </p>
      )}
      {count < most ? (
        <Picker label={`Add a ${noun}`} isPrimary={count < 2} {...picker} />
      ) : (
        <p class="notice">
          A game holds at most {most} {noun}s.
        </p>
      )}
      {children}
    </div>
  );
}
