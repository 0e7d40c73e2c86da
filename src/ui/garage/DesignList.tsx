import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Saved } from '@/saves/store';
import { Bin } from '../saves/Bin';
import { SaveList } from '../saves/SaveList';
import { DeviceOnly } from '../saves/SaveNotes';
import { Sheet } from '../Sheet';
import type { GarageState } from './use-garage';

const SHOWN_WITHOUT_SEARCH = 8;

export function DesignList<Design>({
  garage,
  onClose,
}: {
  garage: GarageState<Design>;
  onClose: () => void;
}): JSX.Element {
  const [{ saves }] = useState(garage.list);
  const [sought, setSought] = useState('');
  const isFound = ({ name }: Saved<Design>): boolean => name.toLowerCase().includes(sought.trim().toLowerCase());
  const choose = (show: () => void) => (): void => {
    show();
    onClose();
  };
  const show = (saved: Saved<Design>): void => choose(() => garage.showSaved(saved))();
  return (
    <Sheet title="Designs" onClose={onClose}>
      <div class="design-list">
        <h3>Your designs</h3>
        {saves.length > SHOWN_WITHOUT_SEARCH && (
          <input
            type="search"
            aria-label="Find a design"
            placeholder="Find a design"
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        )}
        {!saves.some(isFound) && (
          <p>{saves.length ? 'None has that name.' : 'None yet. A design is saved as you edit it.'}</p>
        )}
        <SaveList saves={saves} isShown={isFound} openKey={garage.open.key} onPick={show} />
        <Bin title="Deleted designs" store={garage.store} onBroughtBack={show} />
        <h3>Start from</h3>
        <ul class="save-list">
          {[garage.blank, ...garage.stock].map((stock) => (
            <li key={stock.id}>
              <button type="button" onClick={choose(() => garage.showStock(stock))}>
                {stock === garage.blank ? 'Blank' : stock.name}
              </button>
            </li>
          ))}
        </ul>
        <DeviceOnly />
      </div>
    </Sheet>
  );
}
