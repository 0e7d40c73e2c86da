import type { JSX } from 'preact';
import { labelsOf, type Saved } from '@/saves/store';
import { savedDate } from './SaveNotes';

interface Props<Data> {
  readonly saves: readonly Saved<Data>[];
  readonly isShown?: (saved: Saved<Data>) => boolean;
  readonly openKey?: string;
  readonly onPick: (saved: Saved<Data>) => void;
}

export function SaveList<Data>({ saves, isShown = () => true, openKey, onPick }: Props<Data>): JSX.Element {
  const labels = labelsOf(saves);
  return (
    <ul class="save-list own-saves">
      {saves.filter(isShown).map((saved) => (
        <li key={saved.key}>
          <button type="button" aria-current={saved.key === openKey} onClick={() => onPick(saved)}>
            {labels.get(saved.key)} <small>{savedDate(saved.savedAt)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
